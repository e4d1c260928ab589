"""Whose topic, patterns, reference and earlier code must not be shown just now."""

from trainer.catalog.problem import Problem
from trainer.practice.learner import Learner
from trainer.practice.mock import current_mock, seconds_left


def concealed(learner: Learner) -> frozenset[Problem]:
    """Those with an open attempt, and all of a running mock interview, opened or not."""
    opened = (
        learner.catalog.get(s) for s, each in learner.journal.summaries().items() if each.open
    )
    mock = current_mock(learner)
    in_mock = mock.problems if mock and seconds_left(learner, mock) else ()
    return frozenset((*filter(None, opened), *in_mock))
