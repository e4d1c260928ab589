"""Shows a mock interview's problems against one clock."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.catalog.problem import Problem
from trainer.practice.attempt.running_mock import Mock, current_mock, seconds_left
from trainer.practice.attempt.statement import statement_of
from trainer.practice.mock.debrief import Debrief, finish_mock, last_debrief
from trainer.practice.mock.questions import Question, is_over, waiting
from trainer.practice.mock.starting import USUAL_MINUTES, repeats_notice, start_mock
from trainer.tui.base.screens import DetailScreen, TrainerScreen
from trainer.tui.mock.debrief import DebriefScreen, problem_line
from trainer.tui.mock.question import QuestionScreen
from trainer.tui.render.text import clock, dotted, muted, sentence, stack
from trainer.tui.render.theme import GREEN, RED, YELLOW
from trainer.tui.widgets.dialogs import Confirm, Pick
from trainer.tui.widgets.panes import Choices

_LENGTHS = (30, 45, 60, 90)
_RULES = (
    "Give your approach and its complexity before you code. Run the examples as you like: "
    "the hidden cases come only when you say that you are done. A follow-up ends each problem.",
    "There are no hints or pauses, and the clock runs on if you leave. Think aloud.",
)
_Waiting = dict[Problem, tuple[Question, ...]]


def open_mock(screen: TrainerScreen, minutes: int | None = None) -> None:
    """Opens the interview that is under way, or a new one. Without `minutes` it asks for them."""
    app, learner = screen.app, screen.learner

    def go(choice: int | Debrief) -> None:
        if isinstance(choice, Debrief):
            app.push_screen(DebriefScreen(choice))
        else:
            app.call(partial(start_mock, learner, choice), show)

    def offer(last: Debrief | None) -> None:
        rows: list[tuple[int | Debrief, Text]] = [(n, Text(f"{n} minutes")) for n in _LENGTHS]
        rows += [(last, Text("Read the last debrief"))] if last else []
        screen.ask(Pick[int | Debrief]("Start a mock interview", rows, USUAL_MINUTES), go)

    def show(interview: Mock | None) -> None:
        if interview:
            app.push_screen(MockScreen(interview))
        elif minutes is None:
            app.call(partial(last_debrief, learner), offer)
        else:
            go(minutes)

    app.call(partial(current_mock, learner), show)


class MockScreen(DetailScreen):
    """Lists the interview's problems and counts down, until it is over."""

    HELP_SECTION = "Mock interview"
    DEFAULT_CSS = """
    MockScreen { align-horizontal: center; }
    MockScreen > Vertical { max-width: 104; }
    MockScreen #lead { padding: 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", priority=True),
        Binding("f", "finish", "Finish"),
    ]

    def __init__(self, interview: Mock) -> None:
        super().__init__()
        self._mock, self._ended = interview, False
        self._waiting: _Waiting | None = None
        """None until it has been read."""
        self.problems = Choices[Problem]("Problems")

    def body(self) -> ComposeResult:
        lead = stack(*map(muted, _RULES), sentence(repeats_notice(self._mock), YELLOW))
        yield Vertical(Static(lead, id="lead"), self.problems)

    def on_mount(self) -> None:
        self.set_interval(0.5, self._tick)

    def on_screen_resume(self) -> None:
        def read() -> tuple[Mock, _Waiting]:
            interview = current_mock(self.learner) or self._mock
            return interview, waiting(self.learner, interview)

        self._show(self._mock, None)
        self.load(read, lambda found: self._show(*found))

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("open", self)

    def action_open(self) -> None:
        if problem := self.problems.chosen:
            if problem in self._mock.remaining:
                self.app.go.solve(problem)
            elif asked := (self._waiting or {}).get(problem):
                self.app.call(
                    partial(statement_of, problem),
                    lambda statement: self.app.push_screen(QuestionScreen(asked, statement)),
                )
            else:
                self.app.tell("That one is over. Its review comes with the debrief.")

    def action_finish(self) -> None:
        question = Confirm("Finish the interview?", "Open attempts end here; their code is kept.")
        self.ask(question, lambda _: self._finish())

    def _show(self, interview: Mock, questions: _Waiting | None) -> None:
        self._mock, self._waiting = interview, questions
        marks = dict.fromkeys(interview.solved, Text("✓", GREEN))
        marks |= dict.fromkeys(interview.given_up, Text("✗", RED))
        notes = dict.fromkeys(questions or (), Text("a question waits", YELLOW))
        self.problems.fill(
            (p, dotted(problem_line(p, marks.get(p.slug, muted("○"))), notes.get(p)))
            for p in interview.problems
        )
        self.problems.go_to(lambda problem: problem in interview.remaining or problem in notes)
        self._tick()

    def _tick(self) -> None:
        left = seconds_left(self.learner, self._mock)
        self.top_bar.show(Text("Mock interview", "bold"), Text(f"{clock(left)} left"))
        over = is_over(self.learner, self._mock, questions_wait=self._waiting != {})
        if over and self.is_active and not self._ended and self not in self.app.callers:
            self._ended = True
            self._finish()

    def _finish(self) -> None:
        self.app.call(
            partial(finish_mock, self.learner, self._mock),
            lambda debrief: self.app.switch_screen(DebriefScreen(debrief)),
        )
