"""Defines a pane with several pages."""

from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.style import Style
from rich.text import Text

from trainer.tui.render.theme import BLUE, MUTED, RULE
from trainer.tui.widgets.panes import Pane

Page = tuple[str, Callable[[], RenderableType]]


class Pages(Pane):
    """Shows one of several pages, which are named along its top edge."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._pages: Sequence[Page] = ()
        self.current = ""

    def fill(self, pages: Sequence[Page], name: str = "") -> None:
        """Opens on `name`, or stays on its page."""
        self._pages = pages
        names = [title for title, _ in pages]
        name = name or self.current
        self.action_open(names.index(name) if name in names else 0)

    def turn(self, step: int) -> None:
        here = [title for title, _ in self._pages].index(self.current)
        self.action_open((here + step) % len(self._pages))

    def action_open(self, index: int) -> None:
        self.current, page = self._pages[index]
        self.show(page())
        self.border_title = Text(" · ", RULE).join(
            Text.assemble(
                (title, f"bold underline {BLUE}" if i == index else f"not bold {MUTED}"),
                style=Style.from_meta({"@click": f"open({i})"}),
            )
            for i, (title, _) in enumerate(self._pages)
        )
