"""Finds the latest imported solution of each problem, and says which cannot be judged."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from trainer.catalog.problem import Problem
from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import ReplayedAttempt
from trainer.practice.workspace.languages import unavailable


@dataclass(frozen=True)
class Solution:
    """Holds a problem's latest imported solution."""

    problem: Problem
    file: str
    """Its path within the folder that was imported."""
    source: Source
    attempt: str
    audited: Status | None
    """What an earlier audit found."""


@dataclass(frozen=True)
class Unjudged:
    """Says why a problem's latest imported solution has no verdict."""

    problem: Problem
    file: str
    reason: str
    broke: bool = False
    """Judging was tried, and the trainer or the machine failed."""


def latest_solutions(
    learner: Learner, only: Collection[Problem] = ()
) -> Iterator[Solution | Unjudged]:
    """Yields one for each problem that has imported code, in learning order."""
    summaries = learner.log.summaries()
    problems = [p for p in only or learner.catalog.problems if p.slug in summaries]
    with learner.log.read() as log:
        histories = [log.history(problem.slug) for problem in problems]
    for problem, history in zip(problems, histories):
        if attempt := history.latest_import:
            yield _latest(problem, attempt, history.audits.get(attempt.id))


def to_audit(learner: Learner) -> int:
    """Counts the solutions that can be judged, and have not been."""
    return sum(isinstance(s, Solution) and not s.audited for s in latest_solutions(learner))


def _latest(
    problem: Problem, attempt: ReplayedAttempt, audited: Status | None
) -> Solution | Unjudged:
    """Of an attempt in several languages, picks the last file that can be judged here."""
    last = attempt.files[-1]
    if problem.link:
        return Unjudged(problem, last.path, "The problem is link-only.")
    for file in reversed(attempt.files):
        if file.source and not unavailable(problem, file.source.language):
            return Solution(problem, file.path, file.source, attempt.id, audited)
    reason = last.source and unavailable(problem, last.source.language)
    suffix = PurePosixPath(last.path).suffix
    return Unjudged(problem, last.path, reason or f"The trainer does not judge {suffix} files.")
