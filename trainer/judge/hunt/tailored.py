"""This module makes inputs for one program: from its literals, its encoding and its keys."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.mutation import leaves_of, renamed
from trainer.catalog.problem import Args
from trainer.catalog.reference import load_reference
from trainer.catalog.signature import SignatureKind
from trainer.judge.bank import Bank
from trainer.judge.case import Case
from trainer.judge.hunt.answering import BUDGET, answered
from trainer.judge.hunt.collisions import colliding_pairs
from trainer.judge.hunt.fresh import new_and_allowed
from trainer.judge.runner import Runner
from trainer.judge.source import Source

_SEEDS, _ENCODINGS, _STRETCHED = 60, 8, 24
_LEAST_CAP, _LARGEST_CAP = 40, 5_000
_PATIENCE = 12
"""A literal is given up if the limits allow none of so many inputs that hold it."""


def tailored_cases(
    runner: Runner, bank: Bank, source: Source, literals: Sequence[int | str], keyed: bool
) -> list[Case]:
    """`keyed` says that the program may tell its two arguments apart by a key of each."""
    cases, rng = Cases(runner.problem), Random(runner.problem.slug)
    small = [case for case in bank.cases if not case.digested][: len(bank.cases) // 2 + 1]
    small = sorted([*small, *bank.hunt[: len(bank.hunt) // 4]], key=lambda case: case.size)
    # Half are among the very smallest, where a value is likeliest to decide the answer.
    seeds = [*small[: _SEEDS // 2], *small[:: len(small) // (_SEEDS // 2) + 1]]
    if runner.problem.signature.kind is SignatureKind.CODEC:
        encoded = runner.each_outcome(source, seeds[:: _SEEDS // _ENCODINGS], bank.limits)
        literals = [*literals, *(o.observed for o in encoded if type(o.observed) is str)]
    first = int(runner.problem.signature.kind is SignatureKind.DESIGN)  # the calls keep their names
    inputs = chain(
        *(_holding(cases, literal, seeds, first, rng) for literal in literals),
        *(cases.each_worst(size) for size in _sizes(cases, literals)),
        *(_stretched(seeds, length, rng) for length in _caps(literals) if not first),
        colliding_pairs(runner, bank, source, rng) if keyed else (),
    )
    reference = load_reference(runner.problem).approaches[0]
    return answered(runner, reference, new_and_allowed(cases, inputs, ()), BUDGET // 3)


def _sizes(cases: Cases, literals: Sequence[int | str]) -> list[int]:
    """Returns a size just past each number that could be a cap on a length, a depth or a count."""
    return [cap + 2 for cap in _caps(literals) if cap + 2 <= cases.max_size]


def _caps(literals: Sequence[int | str]) -> list[int]:
    return sorted(n for n in literals if isinstance(n, int) and _LEAST_CAP < n < _LARGEST_CAP)[-2:]


def _stretched(seeds: list[Case], length: int, rng: Random) -> Iterator[Args]:
    """Yields small inputs with one sequence padded to a length, as beats the key `i * 1000 + j`."""
    for seed in seeds[-_STRETCHED:]:
        args = seed.args
        for place, value in enumerate(args):
            if isinstance(value, list | str) and value and len(args) > 1:
                filler = rng.choice([value, rng.choice(seeds).args[place]])[-1:]
                padding = filler * (length - len(value))
                longer = rng.choice([padding + value, value + padding])  # type: ignore[operator]
                yield [*args[:place], longer, *args[place + 1 :]]


def _holding(
    cases: Cases, literal: int | str, seeds: list[Case], first: int, rng: Random
) -> Iterator[Args]:
    """Yields the seeds with the literal in one place, or in every place of one value."""
    refused = 0
    for seed in rng.sample(seeds, len(seeds)):
        args = seed.args
        values = args[first:]
        alike = [leaf for leaf in leaves_of(values) if type(leaf) is type(literal)]
        if not alike:
            continue
        place = rng.randrange(len(values))
        options = (
            renamed(values, rng.choice(alike), literal),
            [*values[:place], _with_one(values[place], literal, rng), *values[place + 1 :]],
        )
        for changed in options:
            candidate = [*args[:first], *changed]
            if refused < 0 or (candidate != args and cases.allows(candidate)):
                refused = -1
                yield candidate
            elif candidate != args and (refused := refused + 1) == _PATIENCE:
                return


def _with_one(value: Any, literal: int | str, rng: Random) -> Any:
    if type(value) is list and value:
        place = rng.randrange(len(value))
        return [*value[:place], _with_one(value[place], literal, rng), *value[place + 1 :]]
    if type(value) is str and type(literal) is str:
        place = rng.randint(0, len(value))
        return rng.choice([literal, value[:place] + literal + value[place:]])
    return literal if type(value) is type(literal) else value
