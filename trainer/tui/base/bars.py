"""Draws the line above every screen, and the line of keys below it."""

from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.reactive import reactive
from textual.widget import Widget

from trainer.tui.base.app import BaseApp
from trainer.tui.base.bindings import refusal, usable
from trainer.tui.render.theme import BLUE, MUTED, YELLOW

_GAP = 2
_WATCH_SECONDS = 0.25
_LAST = {"back": 1, "menu": 1, "stop": 1, "app.quit": 1, "help": 2}


class TopBar(Widget):
    """Shows a title on the left and a status on the right, which is never cut short."""

    DEFAULT_CSS = "TopBar { dock: top; height: 1; padding: 0 1; background: $panel; }"
    ALLOW_SELECT = False
    _sides = (Text(), Text())

    def show(self, left: Text, right: Text | None = None) -> None:
        if (sides := (left, right or Text())) != self._sides:
            self._sides = sides
            self.refresh()

    def render(self) -> Text:
        left, right = self._sides[0].copy(), self._sides[1]
        left.truncate(max(1, self.size.width - right.cell_len - 1), overflow="ellipsis", pad=True)
        return Text.assemble(left, " ", right, no_wrap=True)


class KeyBar(Widget):
    """Shows the keys that work now. Where they do not all fit, the last two stay.

    Those two are the way out and the help, which lists the rest.
    """

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding: 0 1; background: $surface; }"
    ALLOW_SELECT = False
    app: BaseApp
    _waiting = reactive(False)

    def on_mount(self) -> None:
        self.auto_links = False
        self.set_interval(_WATCH_SECONDS, self._follow_the_store)
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Text:
        first_keys: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            binding = active.binding
            if binding.show and usable(binding.key) and not refusal(active.node, binding.action):
                first_keys.setdefault(binding.action, binding)
        shown = sorted(first_keys.values(), key=lambda binding: _LAST.get(binding.action, 0))
        keys = [self._key(binding) for binding in shown]
        if self._waiting:
            keys.insert(0, Text("Waiting for the database…", f"bold {YELLOW}"))
        while len(keys) > 2 and sum(k.cell_len + _GAP for k in keys) - _GAP > self.size.width:
            del keys[-3]
        return Text(" " * _GAP, no_wrap=True).join(keys)

    def _follow_the_store(self) -> None:
        self._waiting = self.app.calls.late

    def _key(self, binding: Binding) -> Text:
        return Text.assemble(
            (self.app.get_key_display(binding), f"bold {BLUE}"),
            (f" {binding.description}", MUTED),
            style=Style.from_meta({"@click": f"app.simulate_key({binding.key!r})"}),
        )
