"""Studying a problem once the attempt is over, and changing its grade."""

from dataclasses import dataclass
from datetime import date

from trainer.catalog.problem import Problem
from trainer.catalog.reference import Reference, load_reference
from trainer.errors import InputError
from trainer.judge.languages.registry import language
from trainer.practice.attempt.concealment import refuse_if_concealed
from trainer.practice.learner import Learner
from trainer.practice.log.events import AttemptOutcome, Peeked, Regraded, Undone
from trainer.practice.log.history import PastAttempt, PastSubmission, ReplayedAttempt
from trainer.practice.log.summary import Summary
from trainer.practice.log.transaction import LogTransaction
from trainer.schedule.grading import Grade

__all__ = [
    "AttemptOutcome",
    "PastAttempt",
    "PastSubmission",
    "Review",
    "due",
    "history",
    "override",
    "review",
    "undo_grade",
    "would_spoil",
]


@dataclass(frozen=True)
class Review:
    problem: Problem
    reference: Reference
    attempts: tuple[PastAttempt, ...]
    """Newest first."""
    due: date | None
    language: str
    """Of the latest attempt, or else the learner's default."""
    translation: str | None
    """The reference in that language, where it is not Python and the problem has one."""


def would_spoil(learner: Learner, problem: Problem) -> bool:
    """Whether seeing the reference now would make the open attempt, or one today, Again."""
    summary = _summary(learner, problem)
    return bool(summary.open) or not summary.memory or summary.memory.last < learner.today


def review(learner: Learner, problem: Problem) -> Review:
    """The look is recorded even after a grade, because the grade may yet be undone."""
    refuse_if_concealed(learner, problem)
    reference = load_reference(problem)
    if not learner.log.history(problem.slug).peeked_on(learner.today):
        learner.log.add(problem.slug, Peeked())
    attempts = history(learner, problem)
    used = next((a.source.language for a in attempts if a.source), learner.settings.language)
    translation = None if used == "python" else reference.translation(language(used).extension)
    return Review(problem, reference, attempts, due(learner, problem), used, translation)


def history(learner: Learner, problem: Problem) -> tuple[PastAttempt, ...]:
    """Newest first."""
    return tuple(t.freeze() for t in reversed(learner.log.history(problem.slug).attempts))


def due(learner: Learner, problem: Problem) -> date | None:
    return _summary(learner, problem).due


def override(learner: Learner, problem: Problem, attempt_id: str, grade: Grade) -> None:
    with learner.log.write() as log:
        log.add(problem.slug, Regraded(_ended(log, problem, attempt_id).id, grade))


def undo_grade(learner: Learner, problem: Problem, attempt_id: str) -> None:
    """The schedule goes back to what it would be without the attempt. Its code is kept."""
    with learner.log.write() as log:
        log.add(problem.slug, Undone(_ended(log, problem, attempt_id).ending))


def _summary(learner: Learner, problem: Problem) -> Summary:
    return learner.log.summaries().get(problem.slug, Summary())


def _ended(log: LogTransaction, problem: Problem, attempt_id: str) -> ReplayedAttempt:
    replay = log.history(problem.slug).by_id.get(attempt_id)
    if not replay or not replay.ending:
        raise InputError("That attempt has not ended, so it has no grade to change.")
    return replay
