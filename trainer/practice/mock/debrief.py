"""Finishes a mock interview, and says how it went."""

from dataclasses import dataclass

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import Pitfall, pitfalls
from trainer.practice.attempt.fitting import fit_if_due
from trainer.practice.attempt.running_mock import (
    Mock,
    attempt_in,
    close_attempts,
    seconds_left,
)
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt, ReplayedAttempt
from trainer.practice.log.events import MOCKS, AttemptOutcome, MockEnded
from trainer.schedule.grading import TARGET_MINUTES
from trainer.text import plural


@dataclass(frozen=True)
class MockResult:
    """Says how one problem of a mock interview went."""

    problem: Problem
    solved: bool
    attempt: PastAttempt | None
    pitfalls: tuple[Pitfall, ...]
    comment: str


@dataclass(frozen=True)
class Debrief:
    """Says how a whole mock interview went."""

    minutes: int
    used_seconds: float
    summary: str
    results: tuple[MockResult, ...]
    notice: str
    """That the schedule was fitted to the learner, if it was."""


def finish_mock(learner: Learner, mock: Mock) -> Debrief:
    """Ends the interview and its open attempts."""
    used = mock.minutes * 60 - seconds_left(learner, mock)
    close_attempts(learner, mock)
    with learner.log.write() as log:
        log.add(MOCKS, MockEnded(mock.id))
        results = tuple(_result(p, attempt_in(log, p, mock.id)) for p in mock.problems)
    solved = sum(result.solved for result in results)
    summary = (
        f"You solved {solved} of {plural(len(results), 'problem')} "
        f"in {_minutes(used)} of {mock.minutes} minutes."
    )
    return Debrief(mock.minutes, used, summary, results, fit_if_due(learner) or "")


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def _result(problem: Problem, replay: ReplayedAttempt | None) -> MockResult:
    if replay is None or replay.outcome is AttemptOutcome.UNFINISHED:
        return MockResult(problem, False, None, (), "Not begun, so not graded.")
    solved, submissions = replay.outcome is AttemptOutcome.SOLVED, list(replay.submissions.values())
    found = dict.fromkeys(name for each in submissions for name in each.pitfalls)
    if solved:
        comment = f"Solved on submission {len(submissions)}"
        if replay.seconds:
            taken = plural(_minutes(replay.seconds), "minute")
            comment += f", in {taken} against a target of {TARGET_MINUTES[problem.difficulty]}"
    elif submissions:
        last = submissions[-1]
        comment = f"Not solved. The last submission: {last.status.label.lower()}"
        comment += f", after passing {last.passed} of {last.total} cases"
    else:
        comment = "Not solved, and nothing was submitted"
    known = tuple(pitfalls()[name] for name in found if name in pitfalls())
    return MockResult(problem, solved, replay.freeze(), known, f"{comment}.")
