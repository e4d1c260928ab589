"""Defines the app as screens know it: it calls the use cases, and shows every error."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import date
from threading import Event
from typing import TypeVar

from textual import events
from textual.actions import ActionParseResult
from textual.binding import Binding
from textual.dom import DOMNode
from textual.reactive import var
from textual.screen import Screen

from trainer.errors import TrainerError
from trainer.practice.learner import Learner
from trainer.text import printable
from trainer.tui.base.bindings import refusal
from trainer.tui.base.navigation import Navigation
from trainer.tui.render.theme import THEME
from trainer.tui.terminal.call_queue import CallQueue
from trainer.tui.terminal.clipboard import Clipboard
from trainer.tui.terminal.keys import OrderedKeysApp

T = TypeVar("T")
STILL_WAITING = "Still waiting for the database, which another program is holding."
PATIENCE_SECONDS = 1.0
"""Only another program's lock keeps the store from answering within this time."""
_RECHECK_SECONDS = 0.1
_DAY_CHECK_SECONDS = 2


class BaseApp(OrderedKeysApp):
    """Holds all of the application but its screens, which can therefore import this."""

    CSS = """
    * { scrollbar-size: 1 1; }
    ToastRack { margin-bottom: 3; }  /* above the lines of keys */
    Toast { width: 50; padding: 0 1; background: $panel; }
    """
    # At the rank of the widgets' own rules, so that a screen can refine them.
    SCOPED_CSS = False
    DEFAULT_CSS = """
    .framed {
        height: 1fr; max-height: 100%; padding: 0 1; background: $background;
        border: round $border-blurred; border-title-color: $text-muted;
    }
    .framed:focus {
        border: round $primary 70%; background-tint: $foreground 0%;
        border-title-color: $primary; border-title-style: bold;
    }
    """
    TITLE = "trainer"
    ENABLE_COMMAND_PALETTE = False
    go: Navigation
    today = var(date.min)
    """Kept here for the screens, because under an unset clock it is read from the store."""

    def __init__(self, learner: Learner) -> None:
        super().__init__()
        self.learner = learner
        self.set_reactive(BaseApp.today, learner.today)
        self.unsaved: dict[str, str] = {}
        """Code that could not be stored, by what it is for. It is printed on exit."""
        self.last_saves: dict[str, Callable[[], None]] = {}
        """For each editor, what keeps its code without the store when the program is ending."""
        self.calls = CallQueue(self, PATIENCE_SECONDS)
        """Every use of the store goes through this, or through `in_background`."""
        self.callers: set[Screen[object]] = set()
        """The screens that are waiting for the outcome of a `call`."""
        self.ending = Event()
        """Set from another thread when the terminal has closed, or a signal asks for the end."""
        self._system_clipboard = Clipboard(self)
        self.animation_level = "none"
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self.set_interval(_DAY_CHECK_SECONDS, self._follow_the_day)

    def call(self, task: Callable[[], T], then: Callable[[T], object]) -> None:
        """Runs a use case for the screen in front, which may have one under way at a time.

        `then` gets the result while that screen is in front, and not at all once it has gone.
        """
        screen = self.screen

        def finish(outcome: Future[T]) -> None:
            wanted = self.is_running and screen in self.screen_stack and not outcome.exception()
            if wanted and not screen.is_active:
                self.set_timer(_RECHECK_SECONDS, lambda: finish(outcome))
                return
            self.callers.remove(screen)
            with self.reporting():
                result = outcome.result()
                if wanted:
                    screen.refresh_bindings()
                    then(result)

        if screen in self.callers:
            self.tell(STILL_WAITING)
        else:
            self.callers.add(screen)
            self.calls.make(task, finish)

    def end(self) -> None:
        """Exits once the keys that have arrived have taken effect, and draws none of them."""

        async def leave() -> None:
            await self.catch_up()
            self.exit()

        self._begin_batch()
        if self._driver is None:
            self.call_later(leave)
        else:  # by the way that keys take, behind the last of them
            self._driver.disable_input()
            self._driver.send_message(events.Callback(leave))

    def set_code_aside(self) -> None:
        for save in list(self.last_saves.values()):
            save()

    def copy_to_clipboard(self, text: str) -> None:
        super().copy_to_clipboard(text)  # by OSC 52, which also serves a remote session
        self._system_clipboard.copy(text)

    def get_key_display(self, binding: Binding) -> str:
        return super().get_key_display(binding).replace("⏎", "enter")

    def tell(self, message: str) -> None:
        if message:
            self.clear_notifications()
            self.notify(printable(message), markup=False, timeout=4 + len(message) / 30)

    def report(self, error: TrainerError) -> None:
        self.clear_notifications()
        self.notify(printable(str(error)), severity="error", markup=False, timeout=12)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows an error that was written for the learner, and carries on."""
        try:
            yield
        except TrainerError as error:
            self.report(error)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        if action == "paste":  # Textual's own pastes only what was copied in the app
            if text := self._system_clipboard.paste() or self.clipboard:
                await self.on_event(events.Paste(text))
            return True
        if reason := isinstance(action, str) and refusal(default_namespace, action):
            self.tell(reason)
            return True
        with self.reporting():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def _follow_the_day(self) -> None:
        def note(today: Future[date]) -> None:
            if not today.exception():
                self.today = today.result()

        if not self.calls.busy:
            self.calls.make(lambda: self.learner.today, note, waiting=False)

    def _print_error_renderables(self) -> None:
        """Textual would print its traceback here; `main.run` raises the error instead."""
