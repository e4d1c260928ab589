"""Takes a path, and lists its completions below it."""

from os.path import commonprefix
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input

from trainer.practice.transfer.typed_path import completions
from trainer.tui.render.text import plain
from trainer.tui.render.theme import BLUE
from trainer.tui.widgets.panes import Choices


class PathField(Vertical):
    """Completes as a shell does. The arrows put each match in the field in turn."""

    DEFAULT_CSS = """
    PathField Input.framed { height: 3; }
    PathField Choices.framed { border: none; padding: 0 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "complete", "Complete"),
        Binding("down", "move(1)", "Choose", key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.input = Input(
            placeholder="Type a path, or drag a file or a folder here",
            classes="framed",
            select_on_focus=False,
        )
        self._list = Choices[str]()
        self._list.can_focus = False
        self._matches: list[str] = []

    def compose(self) -> ComposeResult:
        yield self.input
        yield self._list

    def on_mount(self) -> None:
        self._list_matches()

    def on_input_changed(self) -> None:
        if self.input.value != self._list.chosen:
            self._list_matches()

    def on_option_list_option_selected(self) -> None:
        self._put(self._list.chosen or "")
        self._list_matches()

    def action_complete(self) -> None:
        if self._list.chosen is None:
            shared = commonprefix(self._matches)  # noqa: RUF071 (by letters, as a shell does)
            if len(self._matches) == 1 or len(shared) > len(self.input.value):
                self._put(shared)
            else:
                self.action_move(1)
                return
        self._list_matches()

    def action_move(self, step: int) -> None:
        if self._matches:
            here = self._list.highlighted
            place = (min(0, step) if here is None else here + step) % len(self._matches)
            self._list.highlighted = place
            self._put(self._matches[place])

    def _put(self, path: str) -> None:
        self.input.value = path
        self.input.cursor_position = len(path)

    def _list_matches(self) -> None:
        self._matches = completions(self.input.value)
        self._list.fill(
            (path, plain(path[path.rfind("/", 0, -1) + 1 :], BLUE if path[-1] == "/" else ""))
            for path in self._matches
        )
        self._list.highlighted = None
