"""Everything that can be done during an attempt: the source of its keys and of its menu."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.tui.text import clock
from trainer.tui.theme import MUTED
from trainer.tui.widgets.dialogs import Dialog, Pick


class Entry(NamedTuple):
    action: str
    title: str
    key: str = ""
    short: str = ""
    """Its name in the key bar, where the first ones are the last to be left out."""


MENU = (
    Entry("leave", "Back, with everything saved"),
    Entry("run", "Run the examples", "ctrl+r", "Run"),
    Entry("submit", "Submit", "ctrl+s", "Submit"),
    Entry("hint", "Next hint", "ctrl+n", "Hint"),
    Entry("own_input", "Try an input of your own", "ctrl+t", "Input"),
    Entry("rerun", "Run the smallest failing input", "ctrl+l", "Rerun"),
    Entry("pause", "Pause", "ctrl+p", "Pause"),
    Entry("give_up", "Give up", "ctrl+g", "Give up"),
    Entry("edit_outside", "Open in $EDITOR", "ctrl+o", "$EDITOR"),
    Entry("language", "Language", "f2", "Language"),
    Entry("see_run", "See it run", "f3", "See it run"),
    Entry("see_growth", "See it grow", "f4", "See it grow"),
    Entry("reset", "Start again from the starter"),
    Entry("copies", "Versions that were replaced"),
    Entry("discard", "Close the attempt without a grade"),
)


def menu(possible: Callable[[str], bool]) -> Pick[str]:
    rows = [
        (entry.action, Text.assemble(f"{entry.title:<42}", (entry.key, MUTED)))
        for entry in MENU
        if possible(entry.action)
    ]
    return Pick("This attempt", rows)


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
