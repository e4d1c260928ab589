"""Defines a pane with several pages."""

from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.style import Style
from rich.text import Text

from trainer.tui.render.theme import BLUE, MUTED, RULE
from trainer.tui.widgets.panes import Pane

Page = tuple[str, Callable[[], RenderableType]]
_FRAME = 4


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
        self._name_the_pages()

    def on_resize(self) -> None:
        self._name_the_pages()

    def _name_the_pages(self) -> None:
        """Leaves out the names that are furthest from this page's, until the rest fit."""
        titles = [title for title, _ in self._pages]
        if self.current not in titles:
            return
        here, first, last = titles.index(self.current), 0, len(titles)
        room = (self.size.width or self.app.size.width) - _FRAME
        while last - first > 1 and sum(len(title) + 3 for title in titles[first:last]) > room:
            if here - first > max(1, (last - here) // 2) or last == here + 1:
                first += 1
            else:
                last -= 1
        names = [
            Text.assemble(
                (titles[i], f"bold underline {BLUE}" if i == here else f"not bold {MUTED}"),
                style=Style.from_meta({"@click": f"open({i})"}),
            )
            for i in range(first, last)
        ]
        before, after = "‹ " * bool(first), " ›" * (last < len(titles))
        self.border_title = Text.assemble(
            (before, MUTED), Text(" · ", RULE).join(names), (after, MUTED)
        )
