"""Runs failing code past its first failure, to see which of the small cases it fails."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.diagnosis.running.quick_runs import (
    QUICK_LIMITS,
    each_outcome,
    with_low_recursion_limit,
)
from trainer.judge.case import Case
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED

_LARGEST = 400
_MOST_CASES = 300
_MOST_TIMEOUTS = 3


class SurveyedCase(NamedTuple):
    """A SurveyedCase is a small case with what the learner's code did on it."""

    case: Case
    outcome: Outcome
    passed: bool


def survey(runner: Runner, source: Source, cases: Sequence[Case]) -> Iterator[SurveyedCase]:
    small = [case for case in cases if case.size <= _LARGEST and not case.digested]
    small = list(map(with_low_recursion_limit, small[:: len(small) // _MOST_CASES + 1]))
    timeouts = 0
    for case, outcome in zip(small, each_outcome(runner, source, small, QUICK_LIMITS)):
        if outcome.status not in EXHAUSTED:
            yield SurveyedCase(case, outcome, runner.passes(case, outcome))
        elif (timeouts := timeouts + 1) == _MOST_TIMEOUTS:
            return
