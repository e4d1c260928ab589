"""Whose topic, patterns, reference and earlier code must not be shown just now."""

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.learner import Learner
from trainer.practice.mock.mock import mock_with, running_mock


def concealed(learner: Learner) -> frozenset[Problem]:
    """Those with an open attempt, and all of a running mock interview, opened or not."""
    mock, summaries = running_mock(learner), learner.log.summaries()
    opened = (learner.catalog.get(slug) for slug, summary in summaries.items() if summary.open)
    return frozenset((*filter(None, opened), *(mock.problems if mock else ())))


def refuse_if_concealed(learner: Learner, problem: Problem) -> None:
    if mock_with(learner, problem):
        raise InputError("The solution stays hidden until the mock interview is over.")
    if problem in concealed(learner):
        raise InputError(
            f"The solution stays hidden until your attempt at {problem.label} ends. "
            "Solve it or give up first."
        )
