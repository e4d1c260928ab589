"""The application: it opens on Today, and stands between the learner and every error."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from textual.actions import ActionParseResult
from textual.binding import Binding
from textual.dom import DOMNode

from trainer.catalog.drawing import printable
from trainer.errors import TrainerError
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
        """Code that could not be stored, by what it is for. It is printed on exit."""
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
        """Textual would print its traceback here; `app.run` raises the error instead."""
