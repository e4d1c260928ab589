"""Shows how ready the learner is, what keeps going wrong, and how practice has gone."""

from datetime import timedelta
from functools import partial
from threading import Event
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size

from trainer.judge.source import Source
from trainer.practice.planning import progress
from trainer.practice.planning.activity import CALENDAR_WEEKS
from trainer.practice.planning.curve import Curve, curve
from trainer.practice.planning.progress import (
    LOAD_DAYS,
    AreaReadiness,
    FailedSubmission,
    Progress,
    RecurringPitfall,
)
from trainer.schedule.items import ItemKind
from trainer.schedule.recurrence import Trend
from trainer.text import plural
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.history.screen import CodeScreen, LabelledCode
from trainer.tui.progress import charts
from trainer.tui.progress.readiness import ADVICE_KEYS, curve_page, readiness_page
from trainer.tui.render.text import (
    dotted,
    heading,
    lines,
    muted,
    offer,
    plain,
    relative_day,
    sentence,
    short_date,
    stack,
)
from trainer.tui.render.theme import BLUE, GREEN, MUTED, RED, VIOLET
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.pages import Page, Pages
from trainer.tui.widgets.panes import Pane

_TRENDS = {Trend.RISING: ("↑", RED), Trend.STEADY: ("→", MUTED), Trend.FADING: ("↓", GREEN)}
_RECORD_WIDTH, _WITH_RECORD = 66, 146
"""From the second width, the calendar, the load and the times stand beside the pages."""
_AROUND_THE_CURVE = 9


class ProgressScreen(HomeScreen):
    """Shows readiness and the charts of progress, and starts what would help most."""

    TAB = HELP_SECTION = Tab.PROGRESS
    AUTO_FOCUS = "Pages"
    DEFAULT_CSS = f"ProgressScreen #record {{ width: {_RECORD_WIDTH}; display: none; }}"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "turn(1)", "Pages", key_display="←→", priority=True),
        Binding("left,h", "turn(-1)", show=False, priority=True),
        *(
            Binding(key, f"advice({n})", "Start", not n, key_display=" ".join(ADVICE_KEYS))
            for n, key in enumerate(ADVICE_KEYS)
        ),
        Binding("p", "pitfalls", "Your failing code"),
        Binding("w", "weakest", "Weakest topic"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._pages, self._record = Pages(), Pane("Record", id="record")
        self._progress: Progress | None = None
        self._curve: Curve | None = None
        self._tracing = Event()

    def body(self) -> ComposeResult:
        yield Horizontal(self._pages, self._record)

    def reload(self) -> None:
        self.load(partial(progress.progress, self.learner), self._show)

    def _show(self, found: Progress) -> None:
        if found != self._progress or self._curve is None:
            self._progress, self._curve = found, None
            self._draw()
            self.refresh_bindings()
            self.call_after_refresh(self._trace)

    def _trace(self) -> None:
        """Works out the curve, which is slow, where it holds up neither a key nor the store."""

        def show(traced: Curve) -> None:
            if not tracing.is_set():
                self._curve = traced
                self._draw()

        learner = self.learner
        self._tracing.set()
        self._tracing = tracing = self.in_background(lambda _: curve(learner), show)

    def on_resize(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._progress is not None if action == "turn" else True

    def why_not(self, action: str) -> str:
        if action == "pitfalls" and not (self._progress and self._progress.pitfalls):
            return "No pitfall has been found in your code yet."
        if action == "advice" and not (self._progress and self._progress.advice):
            return "There is nothing to suggest just now."
        return ""

    def action_turn(self, step: int) -> None:
        self._pages.turn(step)
        self.set_focus(self._pages)

    def action_weakest(self) -> None:
        self.app.go.solve_weakest()

    def action_advice(self, place: int) -> None:
        things = self._progress.advice if self._progress else ()
        if place >= len(things):
            self.app.tell(f"Only {plural(len(things), 'thing')} can be suggested just now.")
        elif things[place].kind is ItemKind.RECALL:
            self.app.go.recall(things[place].problem)
        else:
            self.app.go.solve(things[place].problem)

    def action_pitfalls(self) -> None:
        if found := self._progress:
            rows = [(pitfall, _counted(pitfall)) for pitfall in found.pitfalls]
            self.ask(Pick("Your pitfalls", rows), self._offer_failing_code)

    def _offer_failing_code(self, pitfall: RecurringPitfall) -> None:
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
            _counted(pitfall),
            Text(f"{arrow} {pitfall.trend}", colour),
            f"last seen {relative_day(pitfall.last, self.app.today)}",
        )

    def _draw(self) -> None:
        if (found := self._progress) is None:
            return
        beside = self._record.display = self.app.size.width >= _WITH_RECORD
        # Within the bars, the frame and its padding; the widget's own size comes a frame later.
        width, height = self.app.size - (4 + _RECORD_WIDTH * beside, 4)
        interview = self.learner.settings.interview
        dated = bool(self._curve and max(self._curve.future, default=None) == interview)
        about = found, self._curve, dated and interview is not None
        pages: list[Page] = [
            ("Readiness", partial(readiness_page, *about, Size(width, height))),
            ("Curve", partial(curve_page, *about, width, max(4, height - _AROUND_THE_CURVE))),
            ("Patterns", partial(_patterns, found.patterns, width - 1)),
            ("Pitfalls", partial(self._pitfalls, found)),
        ]
        record: list[Page] = [
            ("Calendar", partial(self._calendar, found)),
            ("Load", partial(self._load, found)),
            ("Times", partial(self._solving_time, found)),
        ]
        self._pages.fill(pages if beside else pages + record)
        if beside:
            self._record.show(stack(*(page() for _, page in record)))

    def _pitfalls(self, found: Progress) -> RenderableType:
        if not found.pitfalls:
            return muted("None yet. Mistakes that are diagnosed gather here.")
        rows = lines(*map(self._pitfall_row, found.pitfalls))
        return stack(dotted("Most frequent first", offer("p", "Your code that had one")), rows)

    def _calendar(self, found: Progress) -> RenderableType:
        learner = self.learner
        return lines(
            dotted(
                heading("Days of practice"),
                plural(found.attempts, "attempt"),
                f"{plural(found.streak, 'day')} in a row" if found.streak else None,
            ),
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
        backlog = (
            "The first bar is cut short. Each day takes only what fits." if now > shown else ""
        )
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
            f"Lately you take {found.weeks[-1].pace:.0%} of the target time, reviews included."
            if found.weeks
            else ""
        )
        return lines(
            heading("Minutes to solve a problem, the median of each week"),
            charts.columns([medians.get(monday, 0) for monday in mondays], labels, VIOLET, 7),
            muted(pace),
        )


def _counted(pitfall: RecurringPitfall) -> Text:
    return Text(f"{pitfall.count:>3}× ") + sentence(pitfall.title)


def _patterns(patterns: tuple[AreaReadiness, ...], width: int) -> RenderableType:
    return lines(
        muted("Readiness by pattern, untouched first, with the problems seen."),
        charts.readiness_bars(patterns, width),
    )
