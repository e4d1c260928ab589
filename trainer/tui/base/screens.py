"""Gives every screen its two bars, its help, and a way to work in the background."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Future
from inspect import isawaitable
from threading import Event
from typing import ClassVar, TypeVar

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from trainer.errors import Cancelled, TrainerError
from trainer.practice.learner import Learner
from trainer.tui.base.app import BaseApp
from trainer.tui.base.bars import KeyBar, TopBar
from trainer.tui.base.bindings import RefusingScreen
from trainer.tui.base.navigation import Tab
from trainer.tui.render.text import muted
from trainer.tui.render.theme import BACKGROUND, BLUE, MUTED, TEXT
from trainer.tui.widgets.dialogs import Dialog

T = TypeVar("T")
WIDE = 120
"""From this many columns, two panes stand side by side."""


class TrainerScreen(RefusingScreen):
    """Frames a subclass's `body` with the two bars, and runs its dialogs and slow work."""

    HELP_SECTION: ClassVar[str] = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "help", "Help")]
    app: BaseApp

    def __init__(self) -> None:
        super().__init__()
        self.top_bar = TopBar()

    @property
    def learner(self) -> Learner:
        return self.app.learner

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE

    def compose(self) -> ComposeResult:
        self.add_class("-wide" if self.wide else "-narrow")  # Textual would, after a first frame
        yield self.top_bar
        yield from self.body()
        yield KeyBar()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def action_help(self) -> None:
        self.app.go.help(self.HELP_SECTION)

    def ask(self, dialog: Dialog[T], then: Callable[[T], object]) -> None:
        """Opens a dialog. `then` gets the answer, unless it is closed or declined."""

        async def answered(answer: T) -> None:
            with self.app.reporting():
                if isawaitable(outcome := then(answer)):
                    await outcome

        # Textual's own callback would run only after the next key.
        dialog.deliver = lambda answer: self.call_later(answered, answer)
        self.app.push_screen(dialog)

    def load(self, task: Callable[[], T], show: Callable[[T], object]) -> None:
        """Reads from the store. While that is held up, the screen shows what it showed before."""

        def finish(outcome: Future[T]) -> None:
            if self.app.is_running and self in self.app.screen_stack:
                with self.app.reporting():
                    show(outcome.result())

        self.app.calls.make(task, finish)

    def in_background(
        self,
        task: Callable[[Event], T],
        done: Callable[[T], object],
        failed: Callable[[TrainerError | Cancelled], object] | None = None,
    ) -> Event:
        """Runs `task` in a thread. The event cancels it, and is set when the screen closes."""
        cancel = Event()
        fail = failed or (lambda error: self.app.tell(str(error)))

        async def wait() -> None:
            try:
                result = await asyncio.to_thread(task, cancel)
            except (TrainerError, Cancelled) as error:
                fail(error)
            except Exception as error:
                if os.environ.get("TRAINER_DEBUG"):
                    raise
                fail(TrainerError(f"The trainer itself failed ({type(error).__name__}: {error})."))
            else:
                with self.app.reporting():
                    done(result)
            finally:
                cancel.set()

        self.run_worker(wait())
        return cancel


class HomeScreen(TrainerScreen):
    """A home screen is one of the tabs, and reloads whenever it comes to the front."""

    TAB: ClassVar[Tab]
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(n), tab.action, show=False) for n, tab in enumerate(Tab, 1)),
        Binding("escape", Tab.TODAY.action, show=False),
        Binding("q", "app.quit", "Quit"),
    ]

    def on_mount(self) -> None:
        self._show_tabs()
        self.watch(self.app, "today", self._follow_the_day, init=False)

    def _follow_the_day(self) -> None:
        self._show_tabs()
        self.on_screen_resume()

    def _show_tabs(self) -> None:
        tabs = [
            Text.assemble(
                (f" {number} ", "" if tab == self.TAB else MUTED),
                f"{tab} ",
                style=Style.parse(f"bold {BACKGROUND} on {BLUE}" if tab == self.TAB else TEXT)
                + Style.from_meta({"@click": f"screen.{tab.action}"}),
            )
            for number, tab in enumerate(Tab, 1)
        ]
        today = self.app.today
        self.top_bar.auto_links = False
        self.top_bar.show(Text(" ").join(tabs), muted(f"{today:%a} {today.day} {today:%b}"))

    def on_screen_resume(self) -> None:
        with self.app.reporting():
            self.reload()

    def reload(self) -> None:
        """Reads afresh what the screen shows: called whenever it comes to the front."""

    def action_history(self) -> None:
        self.app.go.history()

    def action_tab(self, tab: str) -> None:
        if tab != self.TAB and self.is_active:
            self.app.go.tab(Tab(tab))


class DetailScreen(TrainerScreen):
    """A detail screen opens over another screen, and goes back to it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "back", "Back")]

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()
