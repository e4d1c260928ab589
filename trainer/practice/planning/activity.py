"""Adds up the minutes of practice by day, and the solving times by week."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from statistics import median

from trainer.practice.learner import Learner
from trainer.practice.log.events import AttemptOutcome, Drilled, Ended, Logged, Practised, Undone
from trainer.practice.overview import Overview
from trainer.schedule.days import DAY
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.options import RECALL_MINUTES
from trainer.schedule.pace import USUAL_MINUTES
from trainer.schedule.standing import Practice

CALENDAR_WEEKS = 26


@dataclass(frozen=True)
class Week:
    """Sums up the solving times of one week."""

    start: date
    attempts: int
    minutes: float
    """The median of its timed, solved attempts."""
    pace: float
    """Likewise, as a share of the target time."""


def activity(learner: Learner) -> tuple[dict[date, int], tuple[Week, ...]]:
    today = learner.today
    seconds: Counter[date] = Counter()
    solved: dict[date, list[tuple[float, float]]] = defaultdict(list)
    with learner.log.read() as log:
        first = _monday(today) - (CALENDAR_WEEKS - 1) * 7 * DAY
        events = log.during(first, today, (Ended, Practised, Logged, Drilled, Undone))
        undone = {event.fact.event for event in events if isinstance(event.fact, Undone)}
        for event in events:
            fact, problem = event.fact, learner.catalog.get(log.owner(event.subject))
            if isinstance(fact, Drilled):
                seconds[event.day] += round(fact.seconds)
            elif isinstance(fact, Logged) and event.id in undone:
                continue
            elif problem and isinstance(fact, Logged) and fact.practice is not Practice.ATTEMPT:
                if fact.practice is Practice.RECALL:
                    seconds[event.day] += round(
                        fact.seconds or RECALL_MINUTES[problem.difficulty] * 60
                    )
            elif problem and isinstance(fact, Ended | Practised | Logged) and fact.grade:
                target = TARGET_MINUTES[problem.difficulty]
                seconds[event.day] += round(fact.seconds or USUAL_MINUTES[problem.difficulty] * 60)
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


def streak(overview: Overview, calendar: Mapping[date, int]) -> int:
    day, days = overview.today, 0
    while day in calendar or day == overview.today or day.weekday() in overview.settings.days_off:
        days += day in calendar
        day -= DAY
    return days
