"""Shows a mock interview's problems against one clock, and then the debrief."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.catalog.problem import Problem
from trainer.practice.attempt.running_mock import Mock, current_mock, is_over, seconds_left
from trainer.practice.mock.debrief import Debrief, MockResult, finish_mock
from trainer.practice.mock.starting import USUAL_MINUTES, start_mock
from trainer.tui.base.screens import DetailScreen, TrainerScreen
from trainer.tui.render.text import (
    clock,
    difficulty,
    dotted,
    grade,
    indented,
    lines,
    muted,
    plain,
    sentence,
)
from trainer.tui.render.theme import GREEN, MUTED, RED, YELLOW
from trainer.tui.widgets.dialogs import Confirm, Pick
from trainer.tui.widgets.panes import Choices

_LENGTHS = (30, 45, 60, 90)
_RULES = (
    "There are no pitfalls, hints or pauses, and the clock runs on if you leave. "
    "Take the problems in any order, and think aloud."
)


def open_mock(screen: TrainerScreen, minutes: int | None = None) -> None:
    """Opens the interview that is under way, or a new one. Without `minutes` it asks for them."""
    app, learner = screen.app, screen.learner

    def start(length: int) -> None:
        app.call(partial(start_mock, learner, length), show)

    def show(interview: Mock | None) -> None:
        if interview:
            app.push_screen(MockScreen(interview))
        elif minutes is not None:
            start(minutes)
        else:
            lengths = [(length, Text(f"{length} minutes")) for length in _LENGTHS]
            screen.ask(Pick("Start a mock interview", lengths, USUAL_MINUTES), start)

    app.call(partial(current_mock, learner), show)


class _InterviewScreen(DetailScreen):
    HELP_SECTION = "Mock interview"
    DEFAULT_CSS = """
    _InterviewScreen { align-horizontal: center; }
    _InterviewScreen > Vertical { max-width: 104; }
    _InterviewScreen #lead { padding: 1 2; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.lead, self.problems = Static(id="lead"), Choices[Problem]("Problems")

    def body(self) -> ComposeResult:
        yield Vertical(self.lead, self.problems)

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("open", self)


class MockScreen(_InterviewScreen):
    """Lists the interview's problems and counts down, until it is over."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Solve", priority=True),
        Binding("f", "finish", "Finish"),
    ]

    def __init__(self, interview: Mock) -> None:
        super().__init__()
        self._mock, self._ended = interview, False

    def on_mount(self) -> None:
        self.lead.update(muted(_RULES))
        self.set_interval(0.5, self._tick)

    def on_screen_resume(self) -> None:
        self._show(self._mock)
        self.load(partial(current_mock, self.learner), self._show)

    def _show(self, interview: Mock | None) -> None:
        self._mock = interview or self._mock
        marks = dict.fromkeys(self._mock.solved, Text("✓", GREEN))
        marks |= dict.fromkeys(self._mock.given_up, Text("✗", RED))
        self.problems.fill(
            (p, _title(p, marks.get(p.slug, muted("○")))) for p in self._mock.problems
        )
        self.problems.go_to(lambda problem: problem in self._mock.remaining)
        self._tick()

    def action_open(self) -> None:
        if problem := self.problems.chosen:
            if problem in self._mock.remaining:
                self.app.go.solve(problem)
            else:
                self.app.tell("That one is over. Its review comes with the debrief.")

    def action_finish(self) -> None:
        question = Confirm("Finish the interview?", "Open attempts end here; their code is kept.")
        self.ask(question, lambda _: self._finish())

    def _tick(self) -> None:
        left = seconds_left(self.learner, self._mock)
        self.top_bar.show(Text("Mock interview", "bold"), Text(f"{clock(left)} left"))
        over = is_over(self.learner, self._mock)
        if over and self.is_active and not self._ended and self not in self.app.callers:
            self._ended = True
            self._finish()

    def _finish(self) -> None:
        self.app.call(
            partial(finish_mock, self.learner, self._mock),
            lambda debrief: self.app.switch_screen(DebriefScreen(debrief)),
        )


class DebriefScreen(_InterviewScreen):
    """Shows how each problem of a finished interview went, and opens its review."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "open", "Review", priority=True)]

    def __init__(self, debrief: Debrief) -> None:
        super().__init__()
        self._debrief = debrief

    def on_mount(self) -> None:
        debrief = self._debrief
        used = muted(f"{clock(debrief.used_seconds)} of {debrief.minutes} min")
        self.top_bar.show(Text("Debrief", "bold"), used)
        self.lead.update(sentence(debrief.summary))
        self.app.tell(debrief.notice)
        self.problems.fill((result.problem, _result(result)) for result in debrief.results)

    def action_open(self) -> None:
        if problem := self.problems.chosen:
            self.app.go.review(problem)


def _title(problem: Problem, mark: Text) -> Text:
    return dotted(
        Text.assemble(mark, " ", plain(problem.label, "bold")), difficulty(problem.difficulty)
    )


def _result(result: MockResult) -> RenderableType:
    attempt = result.attempt
    return lines(
        dotted(
            _title(result.problem, Text("✓", GREEN) if result.solved else Text("✗", RED)),
            clock(attempt.seconds) if attempt and attempt.seconds else None,
            grade(attempt.grade) if attempt and attempt.grade else None,
        ),
        indented(sentence(result.comment, MUTED)),
        *(
            indented(lines(sentence(pitfall.title, YELLOW), sentence(pitfall.cure, MUTED)))
            for pitfall in result.pitfalls
        ),
    )
