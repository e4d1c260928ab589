"""Finds the weak spots, and the figures behind the charts of progress."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from statistics import median

from trainer.catalog.problem import SLIP, Problem
from trainer.catalog.teaching import patterns, pitfalls, topics
from trainer.judge.source import Source
from trainer.practice.attempt.concealment import refuse_if_concealed
from trainer.practice.attempt.running_mock import running_mock
from trainer.practice.learner import Learner
from trainer.practice.log.events import AttemptOutcome, Drilled, Ended, Practised
from trainer.practice.log.summary import PitfallCount
from trainer.practice.overview import Overview
from trainer.schedule.days import DAY
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.weakness import Trend, trend

CALENDAR_WEEKS = 26
LOAD_DAYS = 28
_OCCURRENCES = 20


@dataclass(frozen=True)
class Strength:
    """Says how strong the learner is in one topic or pattern."""

    id: str
    title: str
    score: float | None
    """From 0 to 1; None while there is too little to go on."""
    recall: float | None
    first_try: float | None
    seen: int
    total: int


@dataclass(frozen=True)
class FailedSubmission:
    """Points to a submission that had a pitfall, and to its problem."""

    problem: Problem
    day: date
    submission: str
    line: int | None


@dataclass(frozen=True)
class RecurringPitfall:
    """Says how often a pitfall was found across all problems, and where."""

    id: str
    title: str
    count: int
    """In how many attempts it was proven or evidenced."""
    trend: Trend
    last: date
    occurrences: tuple[FailedSubmission, ...]
    """The latest, newest first."""


@dataclass(frozen=True)
class Week:
    """Sums up the solving times of one week."""

    start: date
    attempts: int
    minutes: float
    """The median of its timed, solved attempts."""
    pace: float
    """Likewise, as a share of the target time."""


@dataclass(frozen=True)
class Progress:
    """Holds all that the Progress screen and `trainer stats` show."""

    attempts: int
    seen: int
    total: int
    """Like `seen`, within the target list."""
    streak: int
    """Study days in a row, within the calendar. A day off does not break it."""
    topics: tuple[Strength, ...]
    """Weakest first, and the unknown last."""
    patterns: tuple[Strength, ...]
    pitfalls: tuple[RecurringPitfall, ...]
    """Most frequent first."""
    calendar: dict[date, int]
    """Minutes on each day with practice. An untimed attempt counts as its target time."""
    load: dict[date, int]
    """Minutes of reviews that fall due on each day, from today."""
    weeks: tuple[Week, ...]


def progress(learner: Learner) -> Progress:
    overview = Overview(learner)
    listed = [problem for problem in learner.catalog.problems if overview.in_target(problem)]
    calendar, weeks = _activity(learner)
    load = overview.plan_input().review_minutes_by_day()
    interview = running_mock(learner)  # its pitfalls wait for the debrief
    hidden = interview.problems if interview else ()
    recurring = [
        _recurring(overview, name, shown)
        for name, each in overview.pitfall_counts.items()
        if (
            shown := {
                problem: pitfall_count
                for problem, pitfall_count in each.items()
                if problem not in hidden
            }
        )
    ]
    return Progress(
        attempts=sum(overview.of(problem).attempts for problem in learner.catalog.problems),
        seen=sum(problem in overview.recall for problem in listed),
        total=len(listed),
        streak=_streak(overview, calendar),
        topics=_strengths(overview, overview.by_topic, {t.id: t.title for t in topics().values()}),
        patterns=_strengths(
            overview, overview.by_pattern, {p.id: p.title for p in patterns().values()}
        ),
        pitfalls=tuple(sorted(recurring, key=lambda r: (-r.count, -r.last.toordinal(), r.id))),
        calendar=calendar,
        load={day: load[day] for day in (overview.today + n * DAY for n in range(LOAD_DAYS + 1))},
        weeks=weeks,
    )


def failing_code(learner: Learner, occurrence: FailedSubmission) -> Source:
    """Gives the code that had a pitfall. Refuses during an attempt, as it would be a free hint."""
    refuse_if_concealed(learner, occurrence.problem, "This code")
    attempts = learner.log.history(occurrence.problem.slug).attempts
    return next(
        replay.submissions[occurrence.submission].source
        for replay in attempts
        if occurrence.submission in replay.submissions
    )


def _strengths(
    overview: Overview, groups: Mapping[str, list[Problem]], titles: Mapping[str, str]
) -> tuple[Strength, ...]:
    strengths = []
    for name, problems in groups.items():
        m, seen = overview.measure(problems), sum(p in overview.recall for p in problems)
        title = titles.get(name, name)
        strengths.append(Strength(name, title, m.score, m.recall, m.first_try, seen, len(problems)))
    return tuple(sorted(strengths, key=lambda s: (s.score is None, s.score or 0, not s.seen)))


def _recurring(
    overview: Overview, name: str, pitfall_counts: Mapping[Problem, PitfallCount]
) -> RecurringPitfall:
    occurrences = [
        FailedSubmission(problem, occurrence.day, occurrence.submission, occurrence.line)
        for problem, pitfall_count in pitfall_counts.items()
        for occurrence in reversed(pitfall_count.latest)
    ]
    occurrences.sort(key=lambda occurrence: occurrence.day, reverse=True)
    known = pitfalls().get(name)
    return RecurringPitfall(
        name,
        known.title if known else "One-line slips" if name == SLIP else name,
        sum(pitfall_count.count for pitfall_count in pitfall_counts.values()),
        trend([occurrence.day for occurrence in occurrences], overview.today),
        occurrences[0].day,
        tuple(occurrences[:_OCCURRENCES]),
    )


def _activity(learner: Learner) -> tuple[dict[date, int], tuple[Week, ...]]:
    today = learner.today
    seconds: Counter[date] = Counter()
    solved: dict[date, list[tuple[float, float]]] = defaultdict(list)
    with learner.log.read() as log:
        first = _monday(today) - (CALENDAR_WEEKS - 1) * 7 * DAY
        for event in log.during(first, today, (Ended, Practised, Drilled)):
            fact, problem = event.fact, learner.catalog.get(log.owner(event.subject))
            if isinstance(fact, Drilled):
                seconds[event.day] += round(fact.seconds)
            elif problem and isinstance(fact, Ended | Practised) and fact.grade:
                target = TARGET_MINUTES[problem.difficulty]
                seconds[event.day] += round(fact.seconds or target * 60)
                passed = fact.grade > Grade.AGAIN or (
                    isinstance(fact, Ended) and fact.outcome is AttemptOutcome.SOLVED
                )
                if passed and fact.seconds:
                    minutes = fact.seconds / 60
                    solved[_monday(event.day)].append((minutes, minutes / target))
    weeks = (
        Week(start, len(times), median(t[0] for t in times), median(t[1] for t in times))
        for start, times in sorted(solved.items())
    )
    return {day: max(1, round(total / 60)) for day, total in sorted(seconds.items())}, tuple(weeks)


def _monday(day: date) -> date:
    return day - day.weekday() * DAY


def _streak(overview: Overview, calendar: Mapping[date, int]) -> int:
    day, streak = overview.today, 0
    while day in calendar or day == overview.today or day.weekday() in overview.settings.days_off:
        streak += day in calendar
        day -= DAY
    return streak
