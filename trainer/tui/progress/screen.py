"""Shows where the learner is weak, what keeps going wrong, and how practice has gone."""

from datetime import timedelta
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from trainer.judge.source import Source
from trainer.practice.planning import progress
from trainer.practice.planning.activity import CALENDAR_WEEKS
from trainer.practice.planning.progress import (
    LOAD_DAYS,
    AreaReadiness,
    FailedSubmission,
    Progress,
    RecurringPitfall,
)
from trainer.schedule.recurrence import Trend
from trainer.text import plural
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.history.screen import CodeScreen, LabelledCode
from trainer.tui.progress import charts
from trainer.tui.render.text import (
    dotted,
    heading,
    lines,
    muted,
    plain,
    relative_day,
    sentence,
    short_date,
    stack,
)
from trainer.tui.render.theme import BLUE, GREEN, MUTED, RED, VIOLET
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.pages import Page, Pages
from trainer.tui.widgets.panes import Choices, Pane

_TRENDS = {Trend.RISING: ("↑", RED), Trend.STEADY: ("→", MUTED), Trend.FADING: ("↓", GREEN)}


class ProgressScreen(HomeScreen):
    """Shows the charts of progress, and leads from a recurring pitfall to the code with it."""

    TAB = HELP_SECTION = Tab.PROGRESS
    AUTO_FOCUS = "Pages"
    DEFAULT_CSS = """
    ProgressScreen #totals { padding: 0 2; }
    ProgressScreen.-wide #totals { padding: 1 2; }
    ProgressScreen Choices.framed { height: auto; max-height: 6; }
    ProgressScreen.-wide Choices.framed { max-height: 12; }
    ProgressScreen #record { width: 68; }
    ProgressScreen.-narrow #record { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "turn(1)", "Pages", key_display="←→", priority=True),
        Binding("left,h", "turn(-1)", show=False, priority=True),
        Binding("enter", "failing_code", "Your failing code", priority=True),
        Binding("p", "to_pitfalls", "Pitfalls"),
        Binding("w", "weakest", "Weakest topic"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._totals, self._pages = Static(id="totals"), Pages()
        self._pitfalls = Choices[RecurringPitfall]("Your pitfalls")
        self._record = Pane("Record", id="record")
        self._progress: Progress | None = None

    def body(self) -> ComposeResult:
        yield self._totals
        yield Horizontal(Vertical(self._pages, self._pitfalls), self._record)

    def reload(self) -> None:
        self.load(partial(progress.progress, self.learner), self._show)

    def _show(self, found: Progress) -> None:
        self._progress = found
        self._totals.update(
            dotted(
                Text(f"{found.seen} of {plural(found.total, 'problem')} seen", "bold"),
                plural(found.attempts, "attempt"),
                f"{plural(found.streak, 'day')} in a row" if found.streak else None,
            )
        )
        none = [(None, muted("None yet. Mistakes that are diagnosed gather here."))]
        self._pitfalls.fill([(p, self._pitfall_row(p)) for p in found.pitfalls] or none)
        self._pitfalls.can_focus = bool(found.pitfalls)
        self.call_after_refresh(self._draw)

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "failing_code":
            return self.focused is self._pitfalls
        if action == "to_pitfalls":
            return self.focused is not self._pitfalls
        return self._progress is not None if action == "turn" else True

    def why_not(self, action: str) -> str:
        if action == "to_pitfalls" and not (self._progress and self._progress.pitfalls):
            return "No pitfall has been found in your code yet."
        return ""

    def action_turn(self, step: int) -> None:
        self._pages.turn(step)
        self.set_focus(self._pages)

    def action_to_pitfalls(self) -> None:
        self.set_focus(self._pitfalls)

    def action_weakest(self) -> None:
        self.app.go.solve_weakest()

    def on_option_list_option_selected(self) -> None:
        self.action_failing_code()

    def action_failing_code(self) -> None:
        if (pitfall := self._pitfalls.chosen) is None:
            return

        def show(seen: FailedSubmission, source: Source) -> None:
            code = LabelledCode(f"{short_date(seen.day)} · {pitfall.title}", source)
            self.app.push_screen(CodeScreen(seen.problem.label, code, seen.line))

        read = partial(progress.failing_code, self.learner)
        rows = [(s, dotted(plain(s.problem.label), short_date(s.day))) for s in pitfall.occurrences]
        self.ask(
            Pick(pitfall.title, rows),
            lambda seen: self.app.call(partial(read, seen), partial(show, seen)),
        )

    def _pitfall_row(self, pitfall: RecurringPitfall) -> Text:
        arrow, colour = _TRENDS[pitfall.trend]
        return dotted(
            Text(f"{pitfall.count:>3}× ") + sentence(pitfall.title),
            Text(f"{arrow} {pitfall.trend}", colour),
            f"last seen {relative_day(pitfall.last, self.app.today)}",
        )

    def _draw(self) -> None:
        if (found := self._progress) is None:
            return
        record: list[Page] = [
            ("Calendar", lambda: self._calendar(found)),
            ("Coming load", lambda: self._load(found)),
            ("Solving time", lambda: self._solving_time(found)),
        ]
        strengths: list[Page] = [
            ("Topics", lambda: self._strengths(found.topics)),
            ("Patterns", lambda: self._strengths(found.patterns)),
        ]
        self._pages.fill(strengths if self.wide else strengths + record)
        if self.wide:
            self._record.show(stack(*(page() for _, page in record)))

    def _strengths(self, strengths: tuple[AreaReadiness, ...]) -> RenderableType:
        return lines(
            muted("Weakest first, from predicted recall and first submissions."),
            charts.strength_bars(strengths, self._pages.size.width),
        )

    def _calendar(self, found: Progress) -> RenderableType:
        learner = self.learner
        return lines(
            heading("Days of practice"),
            charts.calendar(
                found.calendar, self.app.today, learner.settings.minutes, CALENDAR_WEEKS
            ),
        )

    def _load(self, found: Progress) -> RenderableType:
        days = [self.app.today + timedelta(ahead) for ahead in range(LOAD_DAYS)]
        labels = {i: f"{day.day} {day:%b}" for i, day in enumerate(days) if i % 7 == 0}
        now, *later = (found.load.get(day, 0) for day in days)
        # A backlog would flatten every other day.
        shown = min(now, max(*later, self.learner.settings.minutes))
        backlog = f"The first bar is cut short: {now:,} minutes are due now." if now > shown else ""
        return lines(
            heading("Minutes of review coming due"),
            charts.columns([shown, *later], labels, BLUE, 7),
            muted(backlog),
        )

    def _solving_time(self, found: Progress) -> RenderableType:
        today = self.app.today
        mondays = [
            today - timedelta(today.weekday(), weeks=n) for n in reversed(range(CALENDAR_WEEKS))
        ]
        medians = {week.start: week.minutes for week in found.weeks}
        labels = {i: f"{day.day} {day:%b}" for i, day in enumerate(mondays) if i % 6 == 0}
        pace = (
            f"Lately you take {found.weeks[-1].pace:.0%} of the target time." if found.weeks else ""
        )
        return lines(
            heading("Minutes to solve a problem, the median of each week"),
            charts.columns([medians.get(monday, 0) for monday in mondays], labels, VIOLET, 7),
            muted(pace),
        )
