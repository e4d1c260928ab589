"""Lays two parts of a page side by side where there is room, and else one under the other."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table

from trainer.tui.render.text import stack

_NARROWEST = 114
_GAP = 4


@dataclass(frozen=True)
class Columns:
    """Renders two parts, by the width that it is given."""

    left: RenderableType
    right: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if options.max_width < _NARROWEST:
            yield stack(self.left, self.right)
            return
        table, half = Table.grid(), (options.max_width - _GAP) // 2
        for width in (half, _GAP, half):
            table.add_column(width=width, overflow="fold")
        table.add_row(self.left, "", self.right)
        yield table
