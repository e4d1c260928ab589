"""Shows the dialog that stands over a paused attempt."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.tui.render.text import clock
from trainer.tui.widgets.dialogs import Dialog


class Paused(Dialog[bool]):
    """Covers the problem, so that the time off the clock is not time spent on it."""

    DEFAULT_CSS = """
    Paused { background: $background; }
    Paused > Vertical { width: 44; }
    Paused Static { text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space,ctrl+p,escape", "answer(True)")]

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._seconds = seconds

    def compose(self) -> ComposeResult:
        with self.frame("Paused", ("enter", "Resume")):
            yield Static(f"The clock stands at {clock(self._seconds)}.")
