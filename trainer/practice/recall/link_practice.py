"""Records the learner's own grade of a link-only problem, and gives what they have kept of it."""

from dataclasses import dataclass
from datetime import date

from trainer.catalog.problem import Problem
from trainer.practice.attempt import review
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt
from trainer.practice.recall import self_report
from trainer.practice.recall.self_report import Recorded
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice

MEANINGS = {
    Grade.AGAIN: "failed, or read a solution",
    Grade.HARD: "took a hint, a retry or too long",
    Grade.GOOD: "solved it unaided, in time",
    Grade.EASY: "solved it at once",
}
_LEAST_SECONDS = 60
"""A grade that comes sooner is of work that the clock did not see."""


@dataclass(frozen=True)
class LinkRecord:
    """Holds the learner's past with a link-only problem."""

    attempts: tuple[PastAttempt, ...]
    """Newest first."""
    due: date | None
    note: str

    @property
    def graded(self) -> PastAttempt | None:
        return review.last_graded(self.attempts)

    @property
    def with_code(self) -> PastAttempt | None:
        return next((attempt for attempt in self.attempts if attempt.files), None)


def look_back(learner: Learner, problem: Problem) -> LinkRecord:
    attempts = review.history(learner, problem)
    return LinkRecord(attempts, review.due(learner, problem), visible_note(learner, problem))


def rate(
    learner: Learner, problem: Problem, practice: Practice, grade: Grade, seconds: float
) -> Recorded:
    timed = practice is Practice.RECALL or seconds >= _LEAST_SECONDS
    return self_report.record(learner, problem, practice, grade, seconds if timed else None)
