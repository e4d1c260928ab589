"""Shows a link-only problem: its address and a clock, and then the learner's own grade."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.catalog.problem import Problem
from trainer.practice import notes
from trainer.practice.attempt import review
from trainer.practice.recall import link_practice, run_of_recalls
from trainer.practice.recall.link_practice import LinkRecord
from trainer.practice.recall.self_report import Recorded
from trainer.practice.workspace.stopwatch import Stopwatch
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.standing import Practice
from trainer.tui.base.screens import DetailScreen
from trainer.tui.history.screen import offer_earlier_code
from trainer.tui.render.prose import CodeListing
from trainer.tui.render.text import (
    clock,
    dotted,
    grade,
    labelled,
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
from trainer.tui.render.theme import BLUE, YELLOW
from trainer.tui.review.note import edit_note, invite_line, note_block
from trainer.tui.terminal.browser import open_in_browser
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.panes import Pane

_TICK_SECONDS = 0.25
_NO_BROWSER = "No browser could be opened here, so the address is copied."


class LinkScreen(DetailScreen):
    """Times an attempt or a quick recall that is done elsewhere, and looks back on it."""

    HELP_SECTION = "Link-only problem"
    AUTO_FOCUS = "Pane"
    DEFAULT_CSS = """
    LinkScreen { align-horizontal: center; }
    LinkScreen > Vertical { max-width: 104; }
    LinkScreen #address { padding: 1 2; }
    LinkScreen.-wide #address { padding: 3 3 1 3; }
    LinkScreen Pane.framed { padding: 1 1 0 2; }
    LinkScreen.-wide Pane.framed { height: auto; max-height: 75%; padding: 1 1 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "reveal", "Compare"),
        Binding("enter", "onward", "Go on"),
        Binding("o,enter", "open", "Open"),
        Binding("c", "copy", "Copy"),
        Binding("1", "rate(1)", "Grade", key_display="1-4"),
        *(Binding(str(g.value), f"rate({g.value})", show=False) for g in list(Grade)[1:]),
        Binding("p", "pause", "Pause"),
        Binding("f", "solve", "In full"),
        Binding("n", "note", "Note"),
        Binding("g", "regrade", "Grade"),
        Binding("a", "attempts", "Attempts"),
    ]

    def __init__(self, problem: Problem, practice: Practice | None) -> None:
        """With no `practice`, it only looks back."""
        super().__init__()
        self.problem, self._practice = problem, practice
        self._page, self._clock = Pane(), Stopwatch()
        self._record: LinkRecord | None = None
        self._recorded: Recorded | None = None
        self._following: Problem | None = None

    @property
    def _grading(self) -> bool:
        return self._practice is not None and self._recorded is None

    def body(self) -> ComposeResult:
        address = plain(self.problem.link, f"underline {BLUE}")
        address.overflow = "fold"
        keys = dotted(offer("o", "Open it in the browser"), offer("c", "Copy the address"))
        yield Vertical(Static(lines(address, keys), id="address"), self._page)

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._show_clock)
        if self._grading:
            self._clock.resume()
            self._draw()
        else:
            self._look_back()

    def on_unmount(self) -> None:
        self._clock.pause()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        unrevealed = self._practice is Practice.RECALL and self._record is None
        return {
            "reveal": unrevealed,
            "solve": unrevealed,
            "onward": not self._grading,
            "rate": self._grading,
            "pause": self._grading and self._practice is Practice.ATTEMPT,
        }.get(action, True)

    def why_not(self, action: str) -> str:
        record = self._record
        if action in ("note", "attempts") and record is None:
            return "Your note and your code show once you have graded yourself."
        if action == "regrade" and (self._grading or not (record and record.graded)):
            return "There is no grade to change yet."
        if action == "attempts" and record and not record.attempts:
            return "You have not practised this problem yet."
        return ""

    def action_open(self) -> None:
        def opened(taken: bool) -> None:
            if not taken:
                self.app.copy_to_clipboard(address)
            self.app.tell("It is opening in your browser." if taken else _NO_BROWSER)

        address = self.problem.link
        self.in_background(lambda _: open_in_browser(address), opened)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.problem.link)
        self.app.tell("The address is copied.")

    def action_pause(self) -> None:
        (self._clock.pause if self._clock.running else self._clock.resume)()
        self._show_clock()

    def action_solve(self) -> None:
        self.action_back()
        self.app.go.solve(self.problem)

    def action_reveal(self) -> None:
        self._look_back()

    def action_rate(self, value: int) -> None:
        learner, problem, given = self.learner, self.problem, Grade(value)
        practice, seconds = self._practice or Practice.ATTEMPT, self._clock.seconds
        recalling = practice is Practice.RECALL

        def record() -> tuple[Recorded, LinkRecord, Problem | None]:
            recorded = link_practice.rate(learner, problem, practice, given, seconds)
            planned = run_of_recalls.planned_recalls(learner) if recalling else []
            return recorded, link_practice.look_back(learner, problem), next(iter(planned), None)

        def show(outcome: tuple[Recorded, LinkRecord, Problem | None]) -> None:
            self._recorded, self._record, self._following = outcome
            self._clock.pause()
            self._draw()
            if notes.is_invited(given, practice):
                invite_line(self, problem, lambda _: self._look_back())

        self.app.call(record, show)

    def action_onward(self) -> None:
        self.action_back()
        if self._following:
            self.app.go.recall(self._following)

    def action_note(self) -> None:
        edit_note(self, self.problem, lambda _: self._look_back())

    def action_regrade(self) -> None:
        def change(given: Grade) -> None:
            override = partial(review.override_latest, self.learner, self.problem, given)
            self.app.call(override, lambda _: self._look_back())

        current = self._record.graded if self._record else None
        rows = [(each, grade(each)) for each in Grade]
        self.ask(Pick("Change the grade", rows, current.grade if current else None), change)

    def action_attempts(self) -> None:
        if self._record:
            offer_earlier_code(self, self.problem.label, self._record.attempts)

    def _look_back(self) -> None:
        def show(record: LinkRecord) -> None:
            self._record = record
            self._draw()

        self.load(partial(link_practice.look_back, self.learner, self.problem), show)

    def _show_clock(self) -> None:
        problem, time = self.problem, Text(clock(self._clock.seconds), "bold")
        status = Text()
        if self._practice is Practice.RECALL:
            status = dotted("Quick recall", time)
        elif self._practice:
            paused = Text("Paused", YELLOW) if self._grading and not self._clock.running else None
            status = dotted(paused, time + muted(f" of {TARGET_MINUTES[problem.difficulty]}:00"))
        title = dotted(problem_title(problem), "Link-only")
        self.top_bar.show(title, status)

    def _draw(self) -> None:
        record = self._record
        if self._grading:
            page = stack(*self._question(), _kept(record) if record else None)
            self._page.show(page, "How did it go?")
        elif record:
            self._page.show(stack(self._standing(record), _kept(record)), "Your record")
        self._show_clock()
        self.refresh_bindings()

    def _question(self) -> tuple[RenderableType, ...]:
        task = "Solve it on its own site, and then grade yourself."
        after, meanings = "Your note and your earlier code show afterwards.", link_practice.MEANINGS
        if self._practice is Practice.RECALL:
            task = "Say the idea aloud, with its time and space complexity."
            after = "" if self._record else "Then press enter to compare with your note and code."
            meanings = run_of_recalls.MEANINGS
        rows = ((offer(str(g.value), "") + grade(g), muted(m)) for g, m in meanings.items())
        return lines(Text(task, "bold"), muted(after)), labelled(rows)

    def _standing(self, record: LinkRecord) -> RenderableType:
        if not (record.graded and record.graded.grade):
            return muted("You have not practised it yet.")
        today, kept = self.app.today, self._recorded and self._recorded.instead
        return lines(
            dotted(
                grade(record.graded.grade),
                relative_day(record.graded.day, today),
                Text(f"Next review {relative_day(record.due, today)}") if record.due else None,
            ),
            muted("The day's first attempt gives its grade.") if kept else None,
            offer("enter", "The next quick recall") if self._following else None,
        )


def _kept(record: LinkRecord) -> RenderableType:
    code = None
    if attempt := record.with_code:
        file = attempt.files[-1]
        whose = rule(f"Your code · {short_date(attempt.day)}")
        code = lines(whose, CodeListing(file.text, file.language))
    return stack(note_block(record.note) or offer("n", "Write a note for next time"), code)
