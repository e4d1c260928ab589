"""Lists what can be done in an attempt or a drill, as the source of its keys and of its menu."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text
from textual.binding import Binding

from trainer.tui.base.bindings import usable
from trainer.tui.render.theme import MUTED
from trainer.tui.widgets.dialogs import Pick


class MenuEntry(NamedTuple):
    """Describes one action: its line in the menu, its keys, and its name in the key bar."""

    action: str
    title: str
    keys: str = ""
    short: str = ""
    """Its name in the key bar, where the first ones are the last to be left out."""


FLIP = MenuEntry("flip", "Flip between problem, code and result", "ctrl+f,f8", "Flip")
HELP = MenuEntry("help", "Help", "f1")
QUIT = MenuEntry("app.quit", "Quit, with everything saved", "ctrl+q")
MENU = (
    MenuEntry("leave", "Back, with everything saved"),
    FLIP,
    MenuEntry("run", "Run the examples and your cases", "ctrl+r", "Run"),
    MenuEntry("done", "Say that you are done", "ctrl+s", "I'm done"),
    MenuEntry("submit", "Submit", "ctrl+s", "Submit"),
    MenuEntry("hint", "Next hint", "ctrl+n", "Hint"),
    MenuEntry("own_input", "Try or save an input of your own", "ctrl+t", "Input"),
    MenuEntry("rerun", "Run the smallest failing input", "ctrl+l", "Rerun"),
    MenuEntry("pause", "Pause", "ctrl+p", "Pause"),
    MenuEntry("give_up", "Give up", "ctrl+g", "Give up"),
    MenuEntry("edit_outside", "Open in $EDITOR", "ctrl+o", "$EDITOR"),
    MenuEntry("language", "Language", "f2", "Language"),
    MenuEntry("see_run", "See it run", "f3,f9", "See it run"),
    MenuEntry("see_growth", "See it grow", "f4", "See it grow"),
    MenuEntry("reset", "Start again from the starter"),
    MenuEntry("copies", "Versions that were replaced"),
    MenuEntry("discard", "Close the attempt without a grade"),
    HELP,
    QUIT,
)
DRILL_MENU = (
    MenuEntry("back", "Back, with everything saved", "escape"),
    FLIP,
    MenuEntry("submit", "Submit", "ctrl+s,ctrl+r", "Submit"),
    MenuEntry("give_up", "Show the answer", "ctrl+g,ctrl+n", "Show the answer"),
    HELP,
    QUIT,
)


def bindings(entries: Iterable[MenuEntry]) -> list[Binding]:
    """Returns the bindings of the entries in the key bar. The rest are bound on every screen."""
    return [Binding(entry.keys, entry.action, entry.short) for entry in entries if entry.short]


def menu(title: str, entries: Iterable[MenuEntry]) -> Pick[str]:
    rows = [(e.action, Text.assemble(f"{e.title:<42}", (usable(e.keys), MUTED))) for e in entries]
    return Pick(title, rows)
