"""The application: it opens on Today, and stands between the learner and every error."""

import asyncio
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from textual.actions import ActionParseResult
from textual.binding import Binding
from textual.dom import DOMNode

from trainer.catalog.drawing import printable
from trainer.errors import InputError, TrainerError
from trainer.practice.learner import Learner
from trainer.tui.keys import OrderedKeysApp
from trainer.tui.theme import THEME
from trainer.tui.today import TodayScreen


class TrainerApp(OrderedKeysApp):
    CSS = """
    * { scrollbar-size: 1 1; }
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

    def __init__(self, learner: Learner) -> None:
        super().__init__()
        self.learner = learner
        self.unsaved: dict[str, str] = {}
        """Code that could not be stored, by its problem's label. It is printed on exit."""
        self.animation_level = "none"
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self.push_screen(TodayScreen())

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
        with self.reporting():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def _print_error_renderables(self) -> None:
        """Textual would print its traceback here; `run` raises the error instead."""


def run() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("The trainer needs a terminal. `trainer --help` lists the other commands.")
    learner = Learner.open()
    app = TrainerApp(learner)
    loop = asyncio.new_event_loop()
    for ending in (signal.SIGHUP, signal.SIGTERM):
        loop.add_signal_handler(ending, app.exit)
    try:
        app.run(loop=loop)
    finally:
        loop.run_until_complete(loop.shutdown_default_executor())
        loop.close()
        learner.close()
        for label, text in app.unsaved.items():
            print(f"Your code for {label} could not be saved. Here it is:\n\n{printable(text)}")
    if app._exception:
        raise app._exception
