"""Shows the learner's note on a problem, and edits it in a dialog that saves as they type."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static, TextArea

from trainer.catalog.problem import Problem
from trainer.errors import InputError, TrainerError
from trainer.practice import notes
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.notes import NoteDraft
from trainer.practice.workspace.spare_copy import SpareCopy
from trainer.text import printable
from trainer.tui.base.app import BaseApp
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.render.text import labelled, muted, plain
from trainer.tui.render.theme import RED, YELLOW
from trainer.tui.widgets.dialogs import Dialog

_SAVE_SECONDS = 0.5


def note_block(note: str) -> RenderableType | None:
    return labelled([(Text("Your note", f"bold {YELLOW}"), plain(note))]) if note else None


def edit_note(screen: TrainerScreen, problem: Problem, then: Callable[[str], object]) -> None:
    """Opens the whole note, unless it is concealed. `then` gets the note when the dialog closes."""
    screen.app.call(
        partial(notes.edit, screen.learner, problem),
        lambda draft: _ask(screen, NoteDialog(draft), problem, then),
    )


def invite_line(screen: TrainerScreen, problem: Problem, then: Callable[[str], object]) -> None:
    """Asks for one more line, which enter or esc passes over. `then` gets the note either way."""
    _ask(screen, NoteDialog(NoteDraft(screen.learner, problem), one_line=True), problem, then)


def _ask(
    screen: TrainerScreen, dialog: "NoteDialog", problem: Problem, then: Callable[[str], object]
) -> None:
    read = partial(visible_note, screen.learner, problem)
    screen.ask(dialog, lambda _: screen.load(read, then))


class NoteDialog(Dialog[bool]):
    """Edits a note. What cannot be stored is kept in a spare copy, and printed on exit."""

    DEFAULT_CSS = """
    NoteDialog > Vertical { width: 76; }
    NoteDialog TextArea {
        height: auto; min-height: 6; max-height: 12; margin: 1 0 0 0; padding: 0 1;
    }
    NoteDialog.-one-line TextArea { min-height: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+s", "close", priority=True),
        Binding("enter", "end_line", priority=True),
    ]
    app: BaseApp

    def __init__(self, draft: NoteDraft, one_line: bool = False) -> None:
        super().__init__()
        self.set_class(one_line, "-one-line")
        self._draft, self._one_line = draft, one_line
        self._label = f"your note on {draft.problem.label}"
        self._sent = self._stored = printable(draft.text) + "\n" * bool(draft.text)
        self._field, self._fault = TextArea(self._sent, compact=True), Static()
        self._error: TrainerError | None = None
        self._spare = SpareCopy()
        self._unsaved = self.app.unsaved

    def compose(self) -> ComposeResult:
        keys = [("enter", "Go on")] if self._one_line else [("esc", "Done")]
        advice = "Saved as you type. It shows after your next attempt, and never before."
        if self._one_line:
            advice = f"{notes.INVITATION} One line, or none."
        with self.frame(printable(f"Your note on {self._draft.problem.label}"), *keys):
            yield Static(muted(advice))
            yield self._field
            yield self._fault

    def on_mount(self) -> None:
        self._field.move_cursor(self._field.document.end)
        self.app.last_saves[self._label] = self._set_aside
        self.set_interval(_SAVE_SECONDS, self._tick)

    def on_unmount(self) -> None:
        self._save()
        self._set_aside()
        self.app.last_saves.pop(self._label, None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._one_line or action != "end_line"

    def action_end_line(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        """It stays open while the note is too long, which only the learner can mend."""
        self._save()
        if not isinstance(self._error, InputError):
            if self._error:
                self.app.report(TrainerError(f"{self._error} Your note is printed when you quit."))
            self.answer(True)

    def _tick(self) -> None:
        if not self.app.calls.busy:
            self._save(waiting=False)
        elif self.app.calls.late:
            self._set_aside()

    def _save(self, *, waiting: bool = True) -> None:
        if (text := self._field.text) != self._sent or (self._error and waiting):
            self._sent, calls = text, self.app.calls
            saved = partial(self._conclude, text)
            calls.make(partial(self._draft.save, text), saved, waiting=waiting)

    def _conclude(self, text: str, saved: Future[None]) -> None:
        try:
            saved.result()
        except TrainerError as error:
            self._error = error
            self._set_aside()
        else:
            self._error, self._stored = None, text
            if text == self._field.text:
                self._unsaved.pop(self._label, None)
                self._spare.remove()
        if self.is_running:
            self._fault.update(plain(str(self._error or ""), RED))

    def _set_aside(self) -> None:
        if (text := self._field.text) != self._stored:
            self._unsaved[self._label] = text
            self._spare.write(text)
