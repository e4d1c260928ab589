"""Defines the questions and notices that stand over a screen."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from trainer.tui.render.text import dotted, offer, plain
from trainer.tui.widgets.panes import Choices

T = TypeVar("T")


class Dialog(ModalScreen[None], Generic[T]):
    """A dialog stands over a screen and delivers one answer. `TrainerScreen.ask` opens it."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 70%; }
    Dialog > Vertical {
        width: 68; max-width: 96%; height: auto; max-height: 96%; padding: 1 2;
        border: round $primary; background: $background;
        border-title-style: bold; border-subtitle-color: $text-muted;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "answer(None)"),
    ]

    deliver: Callable[[T], object] | None = None

    def answer(self, value: T | None) -> None:
        """A second click may arrive before the first has closed the dialog."""
        if self.is_active:
            self.dismiss()
            if value is not None and self.deliver:
                self.deliver(value)

    def action_answer(self, value: T | None) -> None:
        self.answer(value)

    def frame(self, title: str, *keys: tuple[str, str]) -> Vertical:
        frame = Vertical()
        frame.border_title = Content(title)
        frame.border_subtitle = dotted(*(offer(*key) for key in keys))
        return frame


class Confirm(Dialog[bool]):
    """Asks a yes-or-no question, and says what yes would do."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,enter", "answer(True)"),
        Binding("n", "answer(None)"),
    ]

    def __init__(self, question: str, consequence: str) -> None:
        super().__init__()
        self._question, self._consequence = question, consequence

    def compose(self) -> ComposeResult:
        with self.frame(self._question, ("y", "Yes"), ("n", "No")):
            yield Static(plain(self._consequence))


class Notice(Dialog[None]):
    """Shows a message until it is closed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "answer(None)")]

    def __init__(self, title: str, body: RenderableType) -> None:
        super().__init__()
        self._heading, self._body = title, body

    def compose(self) -> ComposeResult:
        with self.frame(self._heading, ("enter", "Close")):
            yield Static(self._body)


class Pick(Dialog[T]):
    """Asks for one of several rows. Typing a letter goes to the next that starts with it."""

    DEFAULT_CSS = """
    Pick > Vertical { width: 56; padding: 0 1; }
    Pick Choices.framed, Pick Choices.framed:focus {
        height: auto; max-height: 20; border: none; padding: 0;
    }
    """

    def __init__(
        self, title: str, rows: Sequence[tuple[T | None, Text]], current: T | None = None
    ) -> None:
        super().__init__()
        self._heading, self._rows, self._current = title, rows, current
        self._choices = Choices[T]()

    def compose(self) -> ComposeResult:
        with self.frame(self._heading, ("enter", "Choose"), ("esc", "Close")):
            yield self._choices

    def on_mount(self) -> None:
        at = next((i for i, (value, _) in enumerate(self._rows) if value == self._current), 0)
        self._choices.fill(self._rows, at)

    def on_key(self, event: events.Key) -> None:
        letter = (event.character or "").lower()
        starts = [i for i, (_, row) in enumerate(self._rows) if row.plain[:1].lower() == letter]
        if starts:
            event.stop()
            here = self._choices.highlighted or 0
            self._choices.highlighted = next((i for i in starts if i > here), starts[0])

    def on_option_list_option_selected(self) -> None:
        self.answer(self._choices.chosen)
