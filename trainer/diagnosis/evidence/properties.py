"""Finds a property, of those that the problem names, which the failing inputs share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from math import comb

from trainer.catalog.notation import format_value
from trainer.diagnosis.evidence.survey import SurveyedCase
from trainer.judge.case import pack

_FEWEST = 3
_MOST_EXCEPTIONS = 0.5
"""The share of the passing inputs that may have a property which all the failing ones have."""
_CHANCE = 0.001
_PLAIN_ANSWERS: tuple[object, ...] = (True, False, [], 0)


def shared_by_failures(
    properties: Mapping[str, Callable[..., object]], surveyed: Sequence[SurveyedCase]
) -> str:
    """Returns a sentence with the counts seen, or none if no property sets the failures apart."""
    failing = {index for index, run in enumerate(surveyed) if not run.passed}
    passing = len(surveyed) - len(failing)
    if len(failing) < _FEWEST:
        return ""
    if not passing:
        return f"It fails on all {len(surveyed)} of the small inputs that were tried."
    options = []
    for cost, clause, holders in _clauses(properties, surveyed):
        for negated, members in ((False, holders), (True, set(range(len(surveyed))) - holders)):
            exceptions = len(members - failing)
            chance = comb(len(members), len(failing)) / comb(len(surveyed), len(failing))
            if failing <= members and exceptions <= _MOST_EXCEPTIONS * passing and chance < _CHANCE:
                options.append(
                    (exceptions / passing + cost + 0.1 * negated, negated, clause, exceptions)
                )
    if not options:
        return ""
    _, negated, clause, exceptions = min(options)
    if negated:
        failed = f"{len(failing)} of" if exceptions else "all of"
        return (
            f"It passes all {passing - exceptions} small inputs in which {clause}, "
            f"and fails {failed} the other {len(failing) + exceptions}."
        )
    return (
        f"In all {len(failing)} failing inputs that were tried, {clause}. "
        f"That is so in {exceptions or 'none'} of the {passing} passing ones."
    )


def _clauses(
    properties: Mapping[str, Callable[..., object]], surveyed: Sequence[SurveyedCase]
) -> Iterator[tuple[float, str, set[int]]]:
    """Yields each clause with the inputs that it holds for, and a penalty if it is not plain."""
    inputs = [run.case.args for run in surveyed]
    holders = {}
    for clause, holds in properties.items():
        with suppress(Exception):  # a learner's own property may be at fault
            holders[clause] = {index for index, args in enumerate(inputs) if holds(*args)}
    for answer in _PLAIN_ANSWERS:
        clause = f"the right answer is {format_value(answer)}"
        holders[clause] = {i for i, run in enumerate(surveyed) if run.case.answer == pack(answer)}
    for clause, indices in holders.items():
        yield 0.0 if clause in properties else 0.05, clause, indices
    for first, second in combinations(holders, 2):
        yield 0.15, f"{first} and {second}", holders[first] & holders[second]
