"""Shows a quick recall: the statement, then the answer, and a grade of the learner's own."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.catalog.problem import Problem
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.learner import Learner
from trainer.practice.notes import is_invited
from trainer.practice.recall import quick_recall, self_report
from trainer.practice.recall.quick_recall import Answer
from trainer.practice.recall.run_of_recalls import MEANINGS, planned_recalls
from trainer.practice.recall.self_report import Recorded
from trainer.practice.workspace.stopwatch import Stopwatch
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice
from trainer.tui.base.app import BaseApp
from trainer.tui.base.screens import DetailScreen
from trainer.tui.render.prose import CodeListing, Prose
from trainer.tui.render.text import (
    dotted,
    grade,
    lines,
    muted,
    offer,
    plain,
    problem_title,
    relative_day,
    rule,
    short_date,
    stack,
)
from trainer.tui.render.theme import CYAN
from trainer.tui.review.note import edit_note, invite_line, note_block
from trainer.tui.widgets.pages import Page, Pages
from trainer.tui.widgets.panes import Pane


@dataclass(frozen=True)
class _Question:
    problem: Problem
    statement: str
    others: int
    """How many other quick recalls the day still holds."""


def open_recall(app: BaseApp, problem: Problem) -> None:
    app.call(
        lambda: _question(app.learner, problem, planned_recalls(app.learner)),
        lambda question: app.push_screen(QuickRecallScreen(question)),
    )


def _question(learner: Learner, problem: Problem, planned: list[Problem]) -> _Question:
    others = sum(other != problem for other in planned)
    statement = "" if problem.link else quick_recall.question(learner, problem)
    return _Question(problem, statement, others)


class QuickRecallScreen(DetailScreen):
    """Asks for a problem's idea, reveals it, takes a grade, and goes on to the day's next."""

    HELP_SECTION = "Quick recall"
    AUTO_FOCUS = "Pages"
    DEFAULT_CSS = """
    QuickRecallScreen #last { padding: 0 2; height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    QuickRecallScreen #prompt { padding: 0 2; height: 2; }
    QuickRecallScreen.-wide #prompt { padding: 1 2; height: 4; }
    QuickRecallScreen #beside { width: 55%; }
    QuickRecallScreen.-narrow #beside { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "reveal", "Show the answer"),
        Binding("f", "solve", "Solve in full"),
        *(Binding(str(g.value), f"rate({g.value})", g.label) for g in Grade),
        Binding("n", "note", "Note"),
        Binding("right,l", "turn(1)", "Problem", key_display="←→", priority=True),
        Binding("left,h", "turn(-1)", show=False, priority=True),
    ]

    def __init__(self, question: _Question, last: Text | None = None) -> None:
        """`last` says what became of the recall before this one."""
        super().__init__()
        self.problem, self._question, self._last = question.problem, question, last
        self._pages, self._beside = Pages(), Pane("Answer", id="beside")
        self._prompt, self._clock = Static(id="prompt"), Stopwatch()
        self._answer: Answer | None = None
        self._note, self._noted = "", False

    def body(self) -> ComposeResult:
        if self._last:
            yield Static(self._last, id="last")
        yield Horizontal(self._pages, self._beside)
        yield self._prompt

    def on_mount(self) -> None:
        others = self._question.others
        self.top_bar.show(
            problem_title(self.problem),
            dotted("Quick recall", f"{others} more today" if others else None),
        )
        self._clock.resume()
        self._draw()

    def on_unmount(self) -> None:
        self._clock.pause()

    def on_resize(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self._answer is not None and not self.wide
        return action != "reveal" or self._answer is None

    def why_not(self, action: str) -> str:
        if action == "rate" and self._answer is None:
            return "Press enter to compare your answer first."
        if action == "note" and self._answer is None:
            return "Your note shows with the answer."
        if action == "solve" and self._answer:
            return "You have seen the answer. Grade yourself Again to get a full review."
        return ""

    def action_turn(self, step: int) -> None:
        self._pages.turn(step)

    def action_solve(self) -> None:
        self.action_back()
        self.app.go.solve(self.problem)

    def action_reveal(self) -> None:
        def read() -> tuple[Answer, str]:
            answer = quick_recall.answer(self.learner, self.problem)
            return answer, visible_note(self.learner, self.problem)

        def show(revealed: tuple[Answer, str]) -> None:
            self._answer, self._note = revealed
            self._draw("Answer")
            self.set_focus(self._beside if self.wide else self._pages)

        self.app.call(read, show)

    def action_note(self) -> None:
        def show(note: str) -> None:
            self._noted |= note != self._note
            self._note = note
            self._clock.resume()
            self._draw("Answer")

        self._clock.pause()
        edit_note(self, self.problem, show)

    def action_rate(self, value: int) -> None:
        learner, problem, seconds = self.learner, self.problem, self._clock.seconds

        def record() -> tuple[Recorded, _Question | None]:
            recorded = self_report.record(learner, problem, Practice.RECALL, Grade(value), seconds)
            planned = planned_recalls(learner)
            return recorded, _question(learner, planned[0], planned) if planned else None

        def go_on(recorded: Recorded, following: _Question | None) -> None:
            outcome = _outcome(problem, recorded, self.app.today)
            self.app.clear_notifications()
            if following and not following.problem.link:
                self.app.switch_screen(QuickRecallScreen(following, outcome))
            else:
                self.app.tell(outcome.plain)
                self.action_back()
                if following:
                    self.app.go.recall(following.problem)

        def invite(result: tuple[Recorded, _Question | None]) -> None:
            if is_invited(Grade(value), Practice.RECALL) and not self._noted:
                invite_line(self, problem, lambda _: go_on(*result))
            else:
                go_on(*result)

        self.app.call(record, invite)

    def _draw(self, opening: str = "") -> None:
        pages: list[Page] = [("Problem", partial(Prose, self._question.statement))]
        if answer := self._answer:
            pages += [] if self.wide else [("Answer", partial(_answer_page, answer, self._note))]
            self._beside.show(_answer_page(answer, self._note))
            self._prompt.update(_grades())
        else:
            self._beside.show(muted("The idea, the complexity and the code come here."))
            ask = Text("Say the idea aloud, with its time and space complexity.", "bold")
            self._prompt.update(lines(ask, muted("Write no code. Then press enter to compare.")))
        self._pages.fill(pages, opening if len(pages) > 1 else "")
        self.refresh_bindings()


def _answer_page(answer: Answer, note: str) -> RenderableType:
    approach, own = answer.approach, answer.attempt
    facts = dotted(
        plain(approach.title, "bold"),
        muted("time ") + plain(approach.time, f"bold {CYAN}") if approach.time else None,
        muted("space ") + plain(approach.space, f"bold {CYAN}") if approach.space else None,
    )
    whose = (
        f"Your code · {short_date(own.day)}"
        if own
        else "The reference, as you have no accepted code here"
    )
    return stack(
        facts,
        note_block(note),
        Prose(answer.idea) if answer.idea else None,
        lines(rule(whose), CodeListing(answer.code.text, answer.code.language)),
    )


def _grades() -> RenderableType:
    table = Table.grid(padding=(0, 3, 0, 0))
    cells = [
        Text.assemble(offer(str(g.value), ""), grade(g), " " * (6 - len(g.label)), muted(meaning))
        for g, meaning in MEANINGS.items()
    ]
    table.add_row(*cells[:2])
    table.add_row(*cells[2:])
    return table


def _outcome(problem: Problem, recorded: Recorded, today: date) -> Text:
    kept = muted("keeps today's first grade, ") if recorded.instead else Text()
    return dotted(
        plain(problem.title),
        kept + grade(recorded.instead or recorded.grade),
        f"back {relative_day(recorded.due, today)}" if recorded.due else None,
    )
