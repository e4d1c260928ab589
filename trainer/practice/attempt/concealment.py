"""Says which problems must hide their topic, patterns, reference, note and earlier code."""

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.attempt.running_mock import mock_with, running_mock
from trainer.practice.learner import Learner


def concealed(learner: Learner) -> frozenset[Problem]:
    """Finds the problems that have an open attempt, and all those of a running mock interview."""
    mock, summaries = running_mock(learner), learner.log.summaries()
    opened = (learner.catalog.get(slug) for slug, summary in summaries.items() if summary.open)
    return frozenset((*filter(None, opened), *(mock.problems if mock else ())))


def refuse_if_concealed(learner: Learner, problem: Problem, what: str) -> None:
    """Raises InputError for a concealed problem. `what` is what is hidden: "The solution"."""
    if mock_with(learner, problem):
        raise InputError(f"{what} stays hidden until the mock interview is over.")
    if problem in concealed(learner):
        raise InputError(
            f"{what} stays hidden until your attempt at {problem.label} ends. "
            "Solve it or give up first."
        )


def visible_note(learner: Learner, problem: Problem) -> str:
    """Gives the learner's note, or nothing while the problem is concealed."""
    history = learner.log.history(problem.slug)
    if not history.notes or history.open or mock_with(learner, problem):
        return ""
    return history.note
