"""Says whose topic, patterns, reference and earlier code must not be shown just now."""

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.attempt.running_mock import mock_with, running_mock
from trainer.practice.learner import Learner


def concealed(learner: Learner) -> frozenset[Problem]:
    """Finds those with an open attempt, and all of a running mock interview, opened or not."""
    mock, summaries = running_mock(learner), learner.log.summaries()
    opened = (learner.catalog.get(slug) for slug, summary in summaries.items() if summary.open)
    return frozenset((*filter(None, opened), *(mock.problems if mock else ())))


def refuse_if_concealed(learner: Learner, problem: Problem, what: str) -> None:
    """`what` starts the sentence that says so, such as "The solution"."""
    if mock_with(learner, problem):
        raise InputError(f"{what} stays hidden until the mock interview is over.")
    if problem in concealed(learner):
        raise InputError(
            f"{what} stays hidden until your attempt at {problem.label} ends. "
            "Solve it or give up first."
        )
