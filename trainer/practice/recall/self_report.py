"""Records practice that the judge did not see: done elsewhere, a quick recall, or "I know this"."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import TypeVar

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.attempt.running_mock import mock_with
from trainer.practice.dates import read_date
from trainer.practice.learner import Learner
from trainer.practice.log.events import Logged
from trainer.practice.overview import Overview
from trainer.practice.transfer.sheet.values import read_result, read_seconds
from trainer.schedule.days import DAY
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice

T = TypeVar("T")


@dataclass(frozen=True)
class Recorded:
    """Says what became of a grade that the learner gave."""

    day: date
    practice: Practice
    grade: Grade
    instead: Grade | None
    """The grade that the problem had that day already, and keeps."""
    due: date | None

    def __str__(self) -> str:
        if self.instead:
            return f"recorded, but that day's first grade stands, which is {self.instead.label}."
        what = "known" if self.practice is Practice.KNOWN else self.grade.label
        return f"{what}. Next review: {self.due}."


def record(
    learner: Learner,
    problem: Problem,
    practice: Practice,
    grade: Grade,
    seconds: float | None = None,
    day: date | None = None,
) -> Recorded:
    """Logs it on `day`, or else today. An open attempt stays open, with its code."""
    if mock_with(learner, problem):
        raise InputError(f"{problem.label} is part of the mock interview that is under way.")
    with learner.log.write() as log:
        on, history = day or log.today, log.history(problem.slug)
        if on > learner.now().date():
            raise InputError(f"{on} is in the future.")
        on = min(on, log.today)  # the small hours belong to the day before
        if practice is Practice.RECALL and not any(then <= on for then, _ in history.grades):
            raise InputError(
                f"A quick recall is of a problem that you have met, and {problem.label} has no "
                "grade before it. Log an attempt first."
            )
        if practice is Practice.KNOWN and history.open:
            raise InputError(f"Your attempt at {problem.label} is open. Finish or close it first.")
        logged = Logged(practice, grade, None if seconds is None else round(float(seconds), 1))
        event = log.add(problem.slug, logged, None if on == log.today else on)
        history = log.history(problem.slug)
    instead = None if history.by_id[event.id].counted else dict(history.grades).get(on)
    return Recorded(on, practice, grade, instead, Overview(learner).due(problem))


def record_typed(
    learner: Learner, problem: Problem, practice: Practice, result: str, minutes: str, day: str
) -> Recorded:
    """Reads the values as an import would. Each may be empty."""
    grade, seconds = _read("result", result, read_result), _read("time", minutes, read_seconds)
    if minutes.strip() and seconds is None and minutes.strip("0. "):
        raise InputError(f"The time {minutes[:60]!r} is not a number of minutes.")
    on = _read("date", day, partial(_day, learner.today))
    return record(learner, problem, practice, grade, seconds, on)


def know(learner: Learner, problem: Problem) -> Recorded:
    """Takes the learner's word for a problem. A quick recall checks it in about a month."""
    return record(learner, problem, Practice.KNOWN, Grade.GOOD)


def _read(what: str, text: str, read: Callable[[str], T]) -> T:
    try:
        return read(text.strip())
    except ValueError as error:
        raise InputError(f"The {what} {text[:60]!r} {error}. Nothing was recorded.") from None


def _day(today: date, text: str) -> date:
    if near := {"": today, "today": today, "yesterday": today - DAY}.get(text.lower()):
        return near
    day, *others = sorted(set(read_date(text).values()))
    if others:
        raise ValueError(f"could be {day} or {others[0]}; write it as year-month-day")
    return day
