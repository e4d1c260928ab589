"""Draws readiness over time: the past as solid bars, and the forecast as a dotted line."""

from bisect import bisect_right
from datetime import date, timedelta
from math import ceil, floor

from rich.text import Text

from trainer.practice.planning.curve import Curve
from trainer.tui.progress.charts import EIGHTHS
from trainer.tui.render.text import muted
from trainer.tui.render.theme import BLUE, CYAN

_DOTS = "⣀⠤⠒⠉"
_AXIS = 5


def curve_chart(curve: Curve | None, to_interview: bool, width: int, height: int) -> Text:
    """Marks the last day above the chart, and the first day and today below it."""
    if curve is None:
        return Text("\n" * (height - 1))
    points = curve.past | curve.future
    days, today = sorted(points), max(curve.past)
    columns, levels, span = max(2, width - _AXIS), max(1, height - 2), (days[-1] - days[0]).days
    now = round((today - days[0]).days / span * (columns - 1)) if span else columns - 1
    values = [
        _value(points, days, span * column / (columns - 1)) if column != now else points[today]
        for column in range(columns)
    ]
    top = max(ceil(max(values) * 10), 1) / 10
    end = "interview" if to_interview else _day(days[-1])
    rows = [muted(f"{end} ↓".rjust(_AXIS + columns) if curve.future else "")]
    for level in reversed(range(levels)):
        axis = f"{top:.0%} " if level == levels - 1 else "0% " * (level == 0)
        row = Text.assemble(muted(axis.rjust(_AXIS)))
        for column, value in enumerate(values):
            above = value / top * levels - level
            if column <= now:
                row.append(EIGHTHS[max(0, min(8, round(above * 8)))], BLUE)
            else:
                row.append(_DOTS[min(3, floor(above * 4))] if 0 < above <= 1 else " ", CYAN)
        rows.append(row)
    return Text("\n", no_wrap=True).join([*rows, muted(" " * _AXIS + _below(days[0], now))])


def _value(points: dict[date, float], days: list[date], offset: float) -> float:
    """Reads the curve so many days after its first, between the two nearest points."""
    after = bisect_right(days, days[0] + timedelta(floor(offset)))
    if after == len(days):
        return points[days[-1]]
    left, right = days[after - 1], days[after]
    share = (offset - (left - days[0]).days) / (right - left).days
    return points[left] + share * (points[right] - points[left])


def _below(first: date, now: int) -> str:
    mark = "today ↑"
    if now + 1 < len(mark):
        return " " * now + "↑ today"
    room, start = now + 1 - len(mark), _day(first)
    return (start if len(start) < room else "").ljust(room) + mark


def _day(day: date) -> str:
    return f"{day.day} {day:%b}"
