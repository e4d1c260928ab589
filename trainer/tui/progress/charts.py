"""Draws charts with characters."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trainer.practice.planning.progress import AreaReadiness
from trainer.schedule.readiness import Band, band
from trainer.tui.render.text import bar, muted, plain
from trainer.tui.render.theme import GREEN, MUTED, PANEL, RED, YELLOW

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHADES = ("#35573f", "#4d8259", "#6cad79", GREEN)
_AXIS = 5
_COLOURS = {Band.WEAK: RED, Band.FAIR: YELLOW, Band.STRONG: GREEN}


def strength_bars(strengths: Sequence[AreaReadiness], width: int) -> RenderableType:
    table = Table.grid(padding=(0, 1), expand=True)
    table.add_column(ratio=1, no_wrap=True, overflow="ellipsis")
    table.add_column()
    table.add_column(justify="right", width=7)
    table.add_column(justify="right", width=11)
    length = max(8, width - 52)
    for strength in strengths:
        score = strength.readiness
        colour = _COLOURS[band(score)]
        table.add_row(
            plain(strength.title, MUTED if score is None else ""),
            bar(score or 0, length, colour),
            Text("unknown" if score is None else f"{score:.0%}", colour),
            muted(f"{strength.seen}/{strength.total} seen"),
        )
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
            glyph = "▁" if empty else _EIGHTHS[max(0, min(8, size - level * 8))]
            row.append(f"{glyph} ", PANEL if empty else colour)
        rows.append(row)
    under = ""
    for index, label in labels.items():
        under = f"{under:<{_AXIS + 2 * index}}{label}"
    return Text("\n", no_wrap=True).join([*rows, muted(under)])
