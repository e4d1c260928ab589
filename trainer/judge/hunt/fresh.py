"""This module makes the hunt's cases that do not depend on the source. A bank keeps them."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from random import Random

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.mutation import InputMutator
from trainer.catalog.problem import Args
from trainer.catalog.reference import Approach
from trainer.judge.case import Case, pack
from trainer.judge.hunt.answering import BUDGET, answered
from trainer.judge.runner import Runner

_DRAWN, _EDITS = 3_500, 5_000
_LARGEST_SEED = 60


def fresh_cases(
    runner: Runner, approach: Approach, cases: Cases, bank: Sequence[Case]
) -> list[Case]:
    """Returns the generator's further inputs, and edits of the bank's own, in turn.

    An own problem's `validate` may not know every promise, so its inputs are not edited.
    """
    problem = runner.problem
    if not (drawn := cases.mostly_small(f"{problem.slug} hunt", _DRAWN)):
        return []
    seeds = [case.args for case in bank if case.size <= _LARGEST_SEED]
    edited = _edited(runner, seeds) if seeds and not problem.own else ()
    inputs = filter(None, chain.from_iterable(zip_longest(drawn, edited)))
    return answered(runner, approach, new_and_allowed(cases, inputs, bank), BUDGET)


def new_and_allowed(cases: Cases, inputs: Iterator[Args], known: Sequence[Case]) -> Iterator[Args]:
    seen = {case.data for case in known}
    for args in inputs:
        if (data := pack(args)) not in seen:
            seen.add(data)
            if cases.allows(args):
                yield args


def _edited(runner: Runner, seeds: list[Args]) -> Iterator[Args]:
    rng = Random(runner.problem.slug)
    mutator = InputMutator(runner.problem.signature, seeds[:: len(seeds) // 40 + 1], rng)
    for _ in range(_EDITS):
        args = rng.choice(seeds)
        for _ in range(rng.choice([1, 1, 2, 3])):
            args = rng.choice([mutator.edited, mutator.rearranged])(args)
        yield args
