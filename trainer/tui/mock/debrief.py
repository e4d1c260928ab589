"""Shows how a finished mock interview went, a problem at a time."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from trainer.catalog.problem import Problem
from trainer.errors import Cancelled, TrainerError
from trainer.judge.verdict import Status
from trainer.practice.mock.advice import agreement, what_to_practise
from trainer.practice.mock.complexity import Agreement, Measurement, measure
from trainer.practice.mock.debrief import Debrief, MockResult, ModelAnswers, Said
from trainer.practice.mock.questions import QuestionKind
from trainer.tui.base.screens import DetailScreen
from trainer.tui.mock.columns import Columns
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import (
    clock,
    difficulty,
    dotted,
    grade,
    heading,
    labelled,
    lines,
    muted,
    plain,
    sentence,
    stack,
)
from trainer.tui.render.theme import GREEN, MUTED, RED, YELLOW
from trainer.tui.widgets.panes import Choices, Pane

_MARKS = {
    Agreement.AGREES: ("✓ ", GREEN),
    Agreement.TOO_LOW: ("✗ ", RED),
    Agreement.HIGHER: ("", YELLOW),
}
_LABEL_WIDTH = len("Before coding")


class DebriefScreen(DetailScreen):
    """Lists the problems above the page of the chosen one, and measures their code meanwhile."""

    HELP_SECTION = "Mock interview"
    AUTO_FOCUS = "Pane"
    DEFAULT_CSS = """
    DebriefScreen { align-horizontal: center; }
    DebriefScreen > Vertical { max-width: 180; }
    DebriefScreen Choices.framed { height: auto; max-height: 6; border-title-color: $foreground; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", "Next problem", key_display="←→", priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("enter", "open", "Review", priority=True),
    ]

    def __init__(self, debrief: Debrief) -> None:
        super().__init__()
        self._debrief = debrief
        self._measured: dict[Problem, Measurement] = {}
        self.problems, self._page = Choices[MockResult](debrief.summary), Pane()
        self.problems.can_focus = False

    def body(self) -> ComposeResult:
        yield Vertical(self.problems, self._page)

    def on_mount(self) -> None:
        debrief = self._debrief
        used = muted(f"{clock(debrief.used_seconds)} of {debrief.minutes} min")
        self.top_bar.show(Text("Debrief", "bold"), used)
        self.app.tell(debrief.notice)
        self.problems.fill((result, _row(result)) for result in debrief.results)
        self.problems.go_to(lambda result: result.attempt is not None)
        self._draw()
        self._measure_next()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._debrief.results) > 1

    def on_option_list_option_highlighted(self) -> None:
        self._draw()

    def action_turn(self, step: int) -> None:
        here = self.problems.highlighted or 0
        self.problems.highlighted = (here + step) % len(self._debrief.results)

    def action_open(self) -> None:
        if result := self.problems.chosen:
            self.app.go.review(result.problem)

    def _measure_next(self) -> None:
        def show(measured: Measurement) -> None:
            self._measured[measured.problem] = measured
            self._draw(top=False)
            self._measure_next()

        def fail(problem: Problem, error: TrainerError | Cancelled) -> None:
            if isinstance(error, TrainerError):
                show(Measurement(problem, f"Not measured. {error}"))

        left = (r for r in self._debrief.results if r.model and r.problem not in self._measured)
        if result := next(left, None):
            task = partial(measure, result.problem, result.last_submission)
            self.in_background(task, show, partial(fail, result.problem))

    def _draw(self, top: bool = True) -> None:
        if result := self.problems.chosen:
            page = _page(result, self._measured.get(result.problem))
            self._page.show(page, result.problem.label, top=top, below="Approach and follow-up")


def problem_line(problem: Problem, mark: Text) -> Text:
    return dotted(
        Text.assemble(mark, " ", plain(problem.label, "bold")), difficulty(problem.difficulty)
    )


def _row(result: MockResult) -> Text:
    attempt = result.attempt
    mark = Text("✓", GREEN) if result.solved else Text("✗", RED) if attempt else muted("○")
    return dotted(
        problem_line(result.problem, mark),
        clock(attempt.seconds) if attempt and attempt.seconds else None,
        grade(attempt.grade) if attempt and attempt.grade else None,
    )


def _page(result: MockResult, measured: Measurement | None) -> RenderableType:
    if not (model := result.model):
        return stack(_facts(result), muted(result.withheld))
    return Columns(
        stack(
            _facts(result),
            _complexity(result, model, measured),
            _advice(result, measured),
            _pitfalls(result),
        ),
        stack(_approach(result, model), _follow_up(result, model)),
    )


def _table(*rows: tuple[str, RenderableType | None]) -> RenderableType:
    return labelled((label.ljust(_LABEL_WIDTH), value) for label, value in rows if value)


def _facts(result: MockResult) -> RenderableType:
    if not result.attempt:
        return _table(("Outcome", plain(result.outcome)))
    first = result.submissions[0].status if result.submissions else None
    colour = GREEN if first is Status.ACCEPTED else RED
    return _table(
        ("Time", plain(result.time, YELLOW if result.minutes_over else "")),
        ("First verdict", plain(result.first_verdict, colour)),
        ("Outcome", None if first is Status.ACCEPTED else plain(result.outcome)),
    )


def _said(said: Said) -> Text:
    return dotted(plain(said.text), said.remark)


def _complexity(
    result: MockResult, model: ModelAnswers, measured: Measurement | None
) -> RenderableType:
    def stated(kind: QuestionKind) -> Text:
        found = agreement(result, kind, measured)
        mark, colour = _MARKS.get(found, ("", MUTED))
        return dotted(_said(result.said[kind]), Text(mark + found.value, colour))

    return lines(
        heading("Time complexity"),
        _table(
            ("Before coding", stated(QuestionKind.PLANNED)),
            ("As written", stated(QuestionKind.WRITTEN)),
            ("Measured", plain(measured.text) if measured else muted("Counting steps…")),
            (
                "Reference",
                dotted(
                    plain(model.time) or "Not given", measured.of_reference if measured else None
                ),
            ),
        ),
    )


def _advice(result: MockResult, measured: Measurement | None) -> RenderableType | None:
    rows = [
        ("•", Text.assemble(sentence(f"{each.skill}. ", "bold"), " ", sentence(each.text)))
        for each in what_to_practise(result, measured)
    ]
    return lines(heading("What to practise"), labelled(rows, gap=1)) if rows else None


def _pitfalls(result: MockResult) -> RenderableType | None:
    found = [
        lines(
            dotted(sentence(p.title, YELLOW), None if result.proven(p) else "likely, unproven"),
            sentence(p.cure, MUTED),
        )
        for p in result.pitfalls
    ]
    return lines(heading("Pitfalls"), *found) if found else None


def _approach(result: MockResult, model: ModelAnswers) -> RenderableType:
    yours = _said(result.said[QuestionKind.APPROACH])
    idea = Prose(model.idea) if model.idea else None
    return lines(heading("Approach"), _table(("You said", yours), ("The idea", idea)))


def _follow_up(result: MockResult, model: ModelAnswers) -> RenderableType | None:
    if not (card := model.follow_up):
        return None
    yours = _said(result.said[QuestionKind.FOLLOW_UP])
    answers = _table(("You said", yours), ("Model answer", Prose(card.answer)))
    return lines(heading("Follow-up"), sentence(card.question, "bold"), answers)
