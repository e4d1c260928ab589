"""Lays out a statement, an editor with its hints, and a result. If narrow, one shows at a time."""

from collections.abc import Callable, Iterable
from threading import Event
from typing import ClassVar, TypeVar

from rich.console import RenderableType
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from trainer.errors import Cancelled, TrainerError
from trainer.judge.source import Source
from trainer.tui.base.app import STILL_WAITING
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.coding import results
from trainer.tui.coding.menu import FLIP, MenuEntry, bindings, menu
from trainer.tui.editor.code_editor import CodeEditor
from trainer.tui.render.text import dotted, muted, offer
from trainer.tui.widgets.panes import Pane

T = TypeVar("T")


class CodingScreen(TrainerScreen):
    """A coding screen has an editor and its results, and allows one run at a time."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    CodingScreen #reading { width: 45%; max-width: 90; }
    CodingScreen #result { display: none; }
    CodingScreen.-wide.-judged #result { display: block; height: auto; max-height: 78%; }
    CodingScreen.-wide.-judged.-on-statement #result { max-height: 25%; }
    CodingScreen CodeEditor.framed { padding: 0; height: 1fr; }
    CodingScreen #hints { display: none; height: auto; max-height: 45%; }
    CodingScreen.-hinted #hints { display: block; }
    CodingScreen.-on-hints #hints { max-height: 80%; }

    CodingScreen.-narrow #reading { width: 1fr; max-width: 100%; }
    CodingScreen.-narrow #writing, CodingScreen.-narrow #statement { display: none; }
    CodingScreen.-narrow.-on-code #reading, CodingScreen.-narrow.-on-hints #reading {
        display: none;
    }
    CodingScreen.-narrow.-on-code #writing, CodingScreen.-narrow.-on-hints #writing {
        display: block;
    }
    CodingScreen.-narrow.-on-statement #statement { display: block; }
    CodingScreen.-narrow.-on-result #result { display: block; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "to_code", "Code", priority=True),
        *bindings([FLIP]),
        Binding("escape", "stop", "Stop"),
        Binding("f1,question_mark", "help", "Help"),
    ]

    def __init__(self, statement: RenderableType, source: Source) -> None:
        super().__init__()
        self.statement, self.result = Pane("Problem", id="statement"), Pane("Result", id="result")
        self.editor = CodeEditor(source, id="code")
        self.hints = Pane("Hints", id="hints")
        self._statement_page = statement
        self._run: Event | None = None

    @property
    def busy(self) -> bool:
        return self._run is not None

    def body(self) -> ComposeResult:
        yield Horizontal(
            Vertical(self.statement, self.result, id="reading"),
            Vertical(self.editor, self.hints, id="writing"),
        )

    def on_mount(self) -> None:
        self.statement.show(self._statement_page)
        self.turn_to(self.editor if self.wide else self.statement)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "to_code":
            return self.focused is not self.editor
        # A run that waits for the store cannot stop at once, and must not block the way out.
        return bool(self._run and not self._run.is_set()) if action == "stop" else True

    def why_not_start(self) -> str:
        """Returns why nothing more can be set going just now, if that is so."""
        if self in self.app.callers or (self.busy and self.app.calls.late):
            return STILL_WAITING
        return "A run is under way. Press esc to stop it." if self.busy else ""

    def open_menu(self, title: str, entries: Iterable[MenuEntry]) -> None:
        dialog = menu(title, (entry for entry in entries if not self.why_not(entry.action)))
        self.ask(dialog, lambda action: self.app.run_action(action, self))

    def turn_to(self, pane: Widget) -> None:
        for other in (self.statement, self.editor, self.hints, self.result):
            self.set_class(other is pane, f"-on-{other.id}")
        self.set_focus(pane, scroll_visible=False)

    def on_descendant_focus(self, _: events.DescendantFocus) -> None:
        if self.focused and not self.has_class(f"-on-{self.focused.id}"):
            self.turn_to(self.focused)

    def action_to_code(self) -> None:
        self.turn_to(self.editor)

    def action_flip(self) -> None:
        panes: list[Widget] = [self.statement, self.editor]
        panes += [self.hints] * (self.hints.max_scroll_y > 0 or self.focused is self.hints)
        panes += [self.result] * self.has_class("-judged")
        here = next(i for i, pane in enumerate(panes) if self.has_class(f"-on-{pane.id}"))
        self.turn_to(panes[(here + 1) % len(panes)])

    def action_stop(self) -> None:
        if self._run:
            self._run.set()
            self.result.show(muted("Stopping…"))
            self.refresh_bindings()

    def show_result(self, page: RenderableType, below: str = "") -> None:
        """Shows a page in the result pane, and turns to it.

        Only for an answer to a key: a pane that turned by itself would swallow typing.
        """
        self.add_class("-judged")
        self.result.show(page, below=below)
        if not self.wide:
            self.turn_to(self.result)
        elif self.focused is self.statement:
            self.turn_to(self.editor)

    def judge(self, doing: str, task: Callable[[Event], T], done: Callable[[T], None]) -> Event:
        """Starts a run, and gives the event that cancels it. It is busy until `done` or `free`."""

        def finish(outcome: T) -> None:
            self.free(run)
            done(outcome)
            self.after_a_run()

        def fail(error: TrainerError | Cancelled) -> None:
            if self._run is run:
                self.free(run)
                self.result.show(results.not_run(error))
            else:
                self.app.tell(str(error))

        self.show_result(dotted(muted(f"{doing}…"), offer("esc", "Stop")))
        self._set_run(run := self.in_background(task, finish, fail))
        return run

    def after_a_run(self) -> None:
        """Is called once a run and its diagnosis are over."""

    def free(self, run: Event) -> None:
        """Lets another run start, although this one may go on in the background."""
        if self._run is run:
            self._set_run(None)

    def _set_run(self, run: Event | None) -> None:
        self._run = run
        self.refresh_bindings()
