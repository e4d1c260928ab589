"""Defines a page that scrolls, and a list to choose from."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, TypeVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

T = TypeVar("T")


class Pane(VerticalScroll):
    """Shows one scrolling page in a titled frame."""

    DEFAULT_CSS = """
    Pane.framed { padding: 0 0 0 1; border-subtitle-color: $primary; }
    Pane > Static { padding-right: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "scroll_down", show=False),
        Binding("k", "scroll_up", show=False),
    ]

    def __init__(self, title: str = "", *, id: str | None = None) -> None:
        super().__init__(id=id, classes="framed")
        self.border_title = Content(title)
        self._page = Static(markup=False)
        self._below = ""

    def compose(self) -> ComposeResult:
        yield self._page

    def show(
        self, page: RenderableType, title: str | None = None, *, top: bool = True, below: str = ""
    ) -> None:
        """Shows a page. `below` names what ends it, for the frame to point at until it is seen."""
        self._page.update(page)
        self._below = below
        self._point_below()
        if title is not None:
            self.border_title = Content(title)
        if top:
            self.scroll_home(animate=False)

    def on_mount(self) -> None:
        for changing in ("scroll_y", "show_vertical_scrollbar"):
            self.watch(self, changing, self._point_below)

    def _point_below(self) -> None:
        hidden = self._below and self.show_vertical_scrollbar and not self.scroll_y
        self.border_subtitle = Content(f"↓ {self._below}" if hidden else "")

    def turn_page(self, direction: int) -> None:
        self.scroll_relative(y=direction * (self.size.height - 2), animate=False)


class Choices(OptionList, Generic[T]):
    """Lists rows that each stand for a value. A row whose value is None is a heading."""

    DEFAULT_CSS = """
    Choices { text-wrap: nowrap; text-overflow: ellipsis; }
    Choices > .option-list--option-disabled { color: $foreground; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]

    def __init__(self, title: str = "", *, id: str | None = None) -> None:
        super().__init__(id=id, classes="framed", markup=False)
        self.border_title = Content(title)
        self._values: list[T | None] = []

    @property
    def chosen(self) -> T | None:
        return None if self.highlighted is None else self._values[self.highlighted]

    def fill(self, rows: Iterable[tuple[T | None, RenderableType]], at: int | None = None) -> None:
        """Replaces the rows. The cursor stays on its row, or goes to the row `at`."""
        place = (self.highlighted or 0) if at is None else at
        rows = list(rows)
        self._values = [value for value, _ in rows]
        self.set_options(Option(prompt, disabled=value is None) for value, prompt in rows)
        self._move_near(place)

    # Textual's own paging fails on a list that is empty or not yet laid out.
    def action_page_down(self) -> None:
        self._move_near((self.highlighted or 0) + self.size.height)

    def action_page_up(self) -> None:
        self._move_near((self.highlighted or 0) - self.size.height)

    def _move_near(self, place: int) -> None:
        places = [index for index, value in enumerate(self._values) if value is not None]
        self.highlighted = min(places, key=lambda index: abs(index - place), default=None)

    def go_to(self, wanted: Callable[[T], bool]) -> None:
        places = (i for i, value in enumerate(self._values) if value is not None and wanted(value))
        self.highlighted = next(places, self.highlighted)
