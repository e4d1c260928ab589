"""Draws charts with characters."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trainer.practice.planning.progress import AreaReadiness
from trainer.schedule.readiness import Band, band
from trainer.tui.render.text import bar, muted, plain
from trainer.tui.render.theme import GREEN, PANEL, RED, YELLOW

EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHADES = ("#35573f", "#4d8259", "#6cad79", GREEN)
_AXIS = 5
_GAP, _SHORTEST_BAR, _ONE_COLUMN = 3, 4, 9
_COLOURS = {Band.WEAK: RED, Band.FAIR: YELLOW, Band.STRONG: GREEN}


def readiness_colour(readiness: float) -> str:
    return _COLOURS[band(readiness)]


def readiness_bars(areas: Sequence[AreaReadiness], width: int) -> Text:
    """Draws a line an area. Where room is short, the bars give way before the titles do."""
    room = max(1, width - len(" 100% 10/10"))
    longest = min(room, _longest_title(areas))
    length = room - longest - 1
    rows = []
    for area in areas:
        title, colour = plain(area.title), readiness_colour(area.readiness)
        drawn = length >= _SHORTEST_BAR
        title.truncate(longest + 1 if drawn else room, overflow="ellipsis", pad=True)
        rows.append(
            Text.assemble(
                title,
                bar(area.readiness, length, colour) if drawn else "",
                (f"{area.readiness:>5.0%}", colour),
                muted(f"{area.seen}/{area.total}".rjust(6)),
            )
        )
    return Text("\n", no_wrap=True).join(rows)


def _longest_title(areas: Sequence[AreaReadiness]) -> int:
    return max((len(area.title) for area in areas), default=0)


def readiness_columns(areas: Sequence[AreaReadiness], width: int) -> RenderableType:
    """Draws areas in two columns, down the first and then the second."""
    half = (len(areas) + 1) // 2
    if len(areas) <= _ONE_COLUMN:
        return readiness_bars(areas, width)
    halves = areas[:half], areas[half:]
    titles = [_longest_title(each) for each in halves]
    rest = (width - _GAP - sum(titles)) // 2
    table = Table.grid(padding=(0, _GAP, 0, 0))
    table.add_row(*(readiness_bars(each, rest + n) for each, n in zip(halves, titles)))
    return table


def calendar(minutes: Mapping[date, int], today: date, full_day: int, weeks: int) -> Text:
    """Draws a column a week, ending with this one. A day's shade is its share of `full_day`."""
    mondays = [today - timedelta(today.weekday(), weeks=back) for back in reversed(range(weeks))]
    months = " " * _AXIS
    for column, monday in enumerate(mondays):
        if monday.day <= 7:
            months = f"{months:<{_AXIS + 2 * column}}{monday:%b}"
    rows = [muted(months)]
    for weekday in range(7):
        row = Text.assemble(muted(f"{mondays[0] + timedelta(weekday):%a}  "))
        for monday in mondays:
            if (day := monday + timedelta(weekday)) <= today:
                share = minutes.get(day, 0) / max(1, full_day)
                row.append(
                    "■ ", _SHADES[min(3, int(share * 4))] if day in minutes and share else PANEL
                )
        rows.append(row)
    return Text("\n", no_wrap=True).join(rows)


def columns(values: Sequence[float], labels: Mapping[int, str], colour: str, height: int) -> Text:
    """Draws a bar a value, with the largest on the axis and `labels` under their bars."""
    top = max(max(values, default=0), 1)
    eighths = [max(round(value / top * height * 8), value > 0) for value in values]
    rows = []
    for level in reversed(range(height)):
        axis = f"{top:.0f} " if level == height - 1 else "0 " * (level == 0)
        row = Text.assemble(muted(axis.rjust(_AXIS)))
        for size in eighths:
            empty = size == level == 0
            glyph = "▁" if empty else EIGHTHS[max(0, min(8, size - level * 8))]
            row.append(f"{glyph} ", PANEL if empty else colour)
        rows.append(row)
    under = ""
    for index, label in labels.items():
        under = f"{under:<{_AXIS + 2 * index}}{label}"
    return Text("\n", no_wrap=True).join([*rows, muted(under)])
