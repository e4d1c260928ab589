"""Runs failing code past its first failure, to see which of the small cases it fails."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished, steps_of
from trainer.judge.case import Case
from trainer.judge.languages.language import Outcome
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED

_LARGEST, _MOST_CASES, _FEWEST_CASES = 200, 200, 12
_REFERENCE_STEPS, _MOST_STEPS = 1_000, 20_000
_MOST_UNFINISHED = 4


class SmallCase(NamedTuple):
    """A SmallCase is one that takes the reference few steps."""

    case: Case
    steps: int


class SurveyedCase(NamedTuple):
    """A SurveyedCase is a small case with what the learner's code did on it."""

    case: Case
    outcome: Outcome
    passed: bool


def small_cases(quick: QuickRunner, cases: Sequence[Case]) -> list[SmallCase]:
    """Returns some of them, in the bank's order. A problem such as Sudoku has only a few."""
    small = [case for case in cases if case.size <= _LARGEST and not case.digested]
    small = small[:: len(small) // _MOST_CASES + 1]
    for most in (_REFERENCE_STEPS, 20 * _REFERENCE_STEPS):
        counted = zip(small, quick.outcomes(quick.reference, small, most))
        found = [
            SmallCase(case, steps_of(outcome)) for case, outcome in counted if outcome.answered
        ]
        if len(found) >= min(_FEWEST_CASES, len(small)):
            break
        small = small[: 4 * _FEWEST_CASES]
    return found


def most_steps(small: Sequence[SmallCase]) -> int:
    """Returns how many steps clumsy but sound code might take on one of these."""
    return _MOST_STEPS + 20 * max((each.steps for each in small), default=0)


def survey(
    quick: QuickRunner, source: Source, small: Sequence[SmallCase]
) -> Iterator[SurveyedCase]:
    """Stops after a few cases that do not finish."""
    cases, unfinished = [each.case for each in small], 0
    for case, outcome in zip(cases, quick.outcomes(source, cases, most_steps(small))):
        if outcome.status not in EXHAUSTED:
            yield SurveyedCase(case, outcome, quick.runner.passes(case, outcome))
        if (unfinished := unfinished + is_unfinished(outcome)) == _MOST_UNFINISHED:
            return
