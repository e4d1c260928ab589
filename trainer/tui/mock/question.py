"""Asks the interviewer's questions, with the statement and the code in view."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static, TextArea

from trainer.practice.attempt.running_mock import seconds_left
from trainer.practice.mock.questions import Question, QuestionKind
from trainer.text import printable
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.mock.autosave import AnswerAutosave
from trainer.tui.mock.columns import Columns
from trainer.tui.render.prose import CodeListing, Prose
from trainer.tui.render.text import clock, problem_title, sentence
from trainer.tui.widgets.panes import Pane

_TICK_SECONDS, _SAVE_SECONDS = 0.25, 1.0
_A_COMPLEXITY = "Such as O(n log n), n^2, linear or O(m*n)"
_LABELS = {
    QuestionKind.APPROACH: ("Approach", "The idea, and the data structures that it needs"),
    QuestionKind.PLANNED: ("Complexity", _A_COMPLEXITY),
    QuestionKind.WRITTEN: ("Complexity", _A_COMPLEXITY),
    QuestionKind.FOLLOW_UP: ("Follow-up", "In words. The model answer comes in the debrief"),
}


class QuestionScreen(TrainerScreen):
    """Takes the answers to some questions about one problem, one after another."""

    HELP_SECTION = "Mock interview"
    AUTO_FOCUS = "TextArea"
    DEFAULT_CSS = """
    QuestionScreen { align-horizontal: center; }
    QuestionScreen > Vertical { max-width: 104; }
    QuestionScreen.-with-code > Vertical { max-width: 180; }
    QuestionScreen Pane.framed { height: 1fr; }
    QuestionScreen #question {
        height: auto; padding: 0 1; border: round $primary 70%;
        border-title-color: $primary; border-title-style: bold;
    }
    QuestionScreen TextArea { height: auto; max-height: 6; background: $surface; }
    QuestionScreen TextArea .text-area--placeholder { color: $text-muted; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,ctrl+s", "answer", "Answer", priority=True),
        Binding("ctrl+n", "pass", "Pass"),
        Binding("down", "read(1)", "Scroll", key_display="↑↓", priority=True),
        Binding("up", "read(-1)", show=False, priority=True),
        Binding("pagedown", "turn(1)", show=False, priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
        Binding("escape", "back", "Back"),
        Binding("f1", "help", "Help"),
    ]

    def __init__(
        self,
        questions: Sequence[Question],
        statement: str,
        answered: Callable[[], object] = lambda: None,
        left: Callable[[], object] = lambda: None,
    ) -> None:
        """Once it has closed, it calls `answered` after the last question, or else `left`."""
        super().__init__()
        self._questions, self._answered, self._left = list(questions), answered, left
        self._statement, self._gone = statement, False
        self._autosave = AnswerAutosave(self.app, self._questions.pop(0))
        self._reading, self._prompt = Pane(), Static()
        self._reading.can_focus = False
        self.field = TextArea(compact=True, highlight_cursor_line=False)
        self._box = Vertical(self._prompt, self.field, id="question")

    @property
    def question(self) -> Question:
        return self._autosave.question

    def body(self) -> ComposeResult:
        yield Vertical(self._reading, self._box)

    def on_mount(self) -> None:
        page: RenderableType = Prose(self._statement)
        if code := self.question.code:
            self.add_class("-with-code")
            page = Columns(CodeListing(code.text, code.language), page)
        self._reading.show(page, "Your code and the problem" if code else "Problem")
        self._ask()
        self._tick()
        self.set_interval(_TICK_SECONDS, self._tick)
        self.set_interval(_SAVE_SECONDS, self._save)

    def on_unmount(self) -> None:
        self._save()

    def on_text_area_changed(self) -> None:
        if not self._gone:
            self._autosave.typed(self.field.text)
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "read" and parameters:  # the arrows first move within the answer
            lines, at = self.field.navigator, self.field.cursor_location
            up = parameters == (-1,)
            return lines.is_first_wrapped_line(at) if up else lines.is_last_wrapped_line(at)
        return True

    def why_not(self, action: str) -> str:
        typed = self.field.text.strip()
        if action == "answer" and not typed:
            return "Type an answer, or press ctrl+n to pass."
        if action == "pass" and typed:
            return "Press enter to give what you typed, or delete it to pass."
        return ""

    def action_answer(self) -> None:
        if self._gone:
            return
        self.app.clear_notifications()
        self._autosave.save(self.field.text, given=True)
        if self._questions:
            self._autosave = AnswerAutosave(self.app, self._questions.pop(0))
            self._ask()
        else:
            self._leave(self._answered)

    def action_pass(self) -> None:
        self.action_answer()

    def action_back(self) -> None:
        self._save()
        self._leave(self._left)

    def action_read(self, step: int) -> None:
        self._reading.scroll_relative(y=step, animate=False, immediate=True)

    def action_turn(self, step: int) -> None:
        self._reading.turn_page(step)

    def _ask(self) -> None:
        question = self.question
        title, self.field.placeholder = _LABELS[question.kind]
        self._box.border_title = Content(title)
        self._prompt.update(sentence(question.text, "bold"))
        self.field.load_text(printable(question.typed))
        self.field.move_cursor(self.field.document.end)
        if question.kind is QuestionKind.WRITTEN:  # it may be about code that has changed since
            self.field.select_all()

    def _save(self) -> None:
        if not self._gone:
            self._autosave.save(self.field.text)

    def _leave(self, then: Callable[[], object]) -> None:
        if self.is_active and not self._gone:
            self._gone = True
            self.app.pop_screen()
            then()

    def _tick(self) -> None:
        left = seconds_left(self.learner, self.question.mock)
        self.top_bar.show(problem_title(self.question.problem), Text(f"{clock(left)} left"))
        if not left and self.is_active:
            self.action_back()
