"""Says how ready the learner is, overall and by topic, and what keeps going wrong."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from trainer.catalog.problem import SLIP, WRONG_IDEA, Problem
from trainer.catalog.teaching import Pattern, Topic, patterns, pitfalls, topic_title, topics
from trainer.judge.source import Source
from trainer.practice.attempt.concealment import refuse_if_concealed
from trainer.practice.attempt.running_mock import running_mock
from trainer.practice.learner import Learner
from trainer.practice.log.summary import PitfallCount
from trainer.practice.overview import Overview
from trainer.practice.planning.activity import Week, activity, streak
from trainer.practice.planning.advice import Advice, advice
from trainer.practice.settings import targets
from trainer.schedule.days import DAY
from trainer.schedule.grading import Grade
from trainer.schedule.options import Options
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.readiness import Readiness
from trainer.schedule.recurrence import Trend, trend
from trainer.text import plural

LOAD_DAYS = 28
_OCCURRENCES = 20
_UNNAMED = {SLIP: "Slips", WRONG_IDEA: "Ideas that cannot work"}


@dataclass(frozen=True)
class AreaReadiness:
    """Says how ready the learner is for the target list's problems of one topic or pattern."""

    id: str
    title: str
    readiness: float
    seen: int
    total: int


@dataclass(frozen=True)
class FirstSight:
    """Counts the problems that were attempted unseen. What was imported may not have been."""

    solved: int
    unaided: int
    """Graded Good or Easy."""
    of: int

    def __str__(self) -> str:
        if not self.of:
            return "No problem attempted at first sight yet"
        share = f"{self.solved} of {self.of} ({self.solved / self.of:.0%})"
        return f"At first sight you solved {share}, {self.unaided} without trouble"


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
class Progress:
    """Holds all that the Progress screen and `trainer stats` show."""

    readiness: float
    """The mean chance, by worth, of solving a problem of the target list today: from 0 to 1."""
    target: str
    """The list's title."""
    seen: int
    total: int
    """Like `seen`, within the target list. The topics' counts add up to these."""
    attempts: int
    basis: str
    """What the estimate rests on."""
    first_sight: FirstSight
    advice: tuple[Advice, ...]
    """The three things that would help most."""
    streak: int
    """Study days in a row, within the calendar. A day off does not break it."""
    topics: tuple[AreaReadiness, ...]
    """The untouched first, and then the weakest."""
    patterns: tuple[AreaReadiness, ...]
    pitfalls: tuple[RecurringPitfall, ...]
    """Most frequent first."""
    calendar: dict[date, int]
    """Minutes on each day with practice. An untimed attempt counts as the usual time."""
    load: dict[date, int]
    """Minutes of reviews and quick recalls that fall due on each day, from today."""
    weeks: tuple[Week, ...]


def progress(learner: Learner) -> Progress:
    overview = Overview(learner)
    inputs = overview.plan_input()
    options = Options(inputs)
    readiness = options.readiness
    calendar, weeks = activity(learner)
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
    attempts = sum(overview.of(problem).attempts for problem in learner.catalog.problems)
    evidence = f"your grades on {plural(len(overview.standings), 'problem')}"
    return Progress(
        readiness=readiness.of(inputs.listed),
        target=targets()[overview.settings.target],
        seen=sum(candidate.standing is not None for candidate in inputs.listed),
        total=len(inputs.listed),
        attempts=attempts,
        basis=f"An estimate from {evidence}" if overview.standings else "A guess for a beginner",
        first_sight=_first_sight(overview),
        advice=advice(overview, inputs, options),
        streak=streak(overview, calendar),
        topics=_areas(readiness, inputs, lambda candidate: [candidate.topic], topics()),
        patterns=_areas(readiness, inputs, lambda candidate: candidate.patterns, patterns()),
        pitfalls=tuple(sorted(recurring, key=lambda r: (-r.count, -r.last.toordinal(), r.id))),
        calendar=calendar,
        load=_load(overview, inputs, options),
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


def _areas(
    readiness: Readiness,
    inputs: PlanInput,
    names: Callable[[PlanCandidate], Iterable[str]],
    known: Mapping[str, Topic | Pattern],
) -> tuple[AreaReadiness, ...]:
    return tuple(
        AreaReadiness(
            name,
            known[name].title if name in known else topic_title(name),
            readiness.of(members),
            sum(member.standing is not None for member in members),
            len(members),
        )
        for name, members in readiness.weakest_first(inputs.listed, names)
    )


def _first_sight(overview: Overview) -> FirstSight:
    grades = [
        standing.first_sight
        for standing in overview.standings.values()
        if standing.first_sight and not standing.imported
    ]
    solved, unaided = (sum(g >= least for g in grades) for least in (Grade.HARD, Grade.GOOD))
    return FirstSight(solved, unaided, len(grades))


def _load(overview: Overview, inputs: PlanInput, options: Options) -> dict[date, int]:
    load: Counter[date] = Counter()
    for problem, candidate in overview.candidates.items():
        if (due := overview.due(problem)) and inputs.wanted(candidate):
            day = max(due, inputs.today)
            while day.weekday() in inputs.days_off:
                day += DAY
            load[day] += options.usual(candidate).minutes
    return {day: load[day] for day in (inputs.today + n * DAY for n in range(LOAD_DAYS + 1))}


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
        known.title if known else _UNNAMED.get(name, name),
        sum(pitfall_count.count for pitfall_count in pitfall_counts.values()),
        trend([occurrence.day for occurrence in occurrences], overview.today),
        occurrences[0].day,
        tuple(occurrences[:_OCCURRENCES]),
    )
