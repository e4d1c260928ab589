"""Lists what can be done in an attempt or a drill, as the source of its keys and of its menu."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.tui.bindings import usable
from trainer.tui.text import clock
from trainer.tui.theme import MUTED
from trainer.tui.widgets.dialogs import Dialog, Pick


class Entry(NamedTuple):
    action: str
    title: str
    keys: str = ""
    short: str = ""
    """Its name in the key bar, where the first ones are the last to be left out."""


FLIP = Entry("flip", "Flip between problem, code and result", "ctrl+f,f8", "Flip")
HELP = Entry("help", "Help", "f1")
QUIT = Entry("app.quit", "Quit, with everything saved", "ctrl+q")
MENU = (
    Entry("leave", "Back, with everything saved"),
    FLIP,
    Entry("run", "Run the examples", "ctrl+r", "Run"),
    Entry("submit", "Submit", "ctrl+s", "Submit"),
    Entry("hint", "Next hint", "ctrl+n", "Hint"),
    Entry("own_input", "Try an input of your own", "ctrl+t", "Input"),
    Entry("rerun", "Run the smallest failing input", "ctrl+l", "Rerun"),
    Entry("pause", "Pause", "ctrl+p", "Pause"),
    Entry("give_up", "Give up", "ctrl+g", "Give up"),
    Entry("edit_outside", "Open in $EDITOR", "ctrl+o", "$EDITOR"),
    Entry("language", "Language", "f2", "Language"),
    Entry("see_run", "See it run", "f3,f9", "See it run"),
    Entry("see_growth", "See it grow", "f4", "See it grow"),
    Entry("reset", "Start again from the starter"),
    Entry("copies", "Versions that were replaced"),
    Entry("discard", "Close the attempt without a grade"),
    HELP,
    QUIT,
)
DRILL_MENU = (
    Entry("back", "Back, with everything saved", "escape"),
    FLIP,
    Entry("submit", "Submit", "ctrl+s,ctrl+r", "Submit"),
    Entry("give_up", "Show the answer", "ctrl+g,ctrl+n", "Show the answer"),
    HELP,
    QUIT,
)


def bindings(entries: Iterable[Entry]) -> list[Binding]:
    """Returns those of the key bar. The other keys are bound on every screen."""
    return [Binding(entry.keys, entry.action, entry.short) for entry in entries if entry.short]


def menu(title: str, entries: Iterable[Entry]) -> Pick[str]:
    rows = [(e.action, Text.assemble(f"{e.title:<42}", (usable(e.keys), MUTED))) for e in entries]
    return Pick(title, rows)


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
