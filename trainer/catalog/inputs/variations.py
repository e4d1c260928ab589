"""This module makes inputs for a problem with no generator, by random edits of its examples."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.mutation import InputMutator
from trainer.catalog.inputs.promises import promises_of
from trainer.catalog.signature import Signature

_TRIES_PER_INPUT = 12
_LONGEST_EXAMPLE = 600
"""In characters. A longer one is there to test speed, and would make deriving slow."""
_SMALL = 1000
"""A larger number may be an amount of work, which right code has time for only now and then."""


def variations(
    signature: Signature,
    examples: Sequence[Args],
    allowed: Callable[[list[Any]], bool],
    rng: Random,
    count: int,
) -> list[list[Any]]:
    """Returns up to `count` new inputs that are allowed and have all that the examples share."""
    found = [list(args) for args in examples if len(repr(args)) <= _LONGEST_EXAMPLE]
    if not (given := len(found)):
        return []
    keeps_promises, mutator = promises_of(signature, found), InputMutator(signature, found, rng)
    tried = set(map(repr, found))
    budget = count * _SMALL + max(map(_magnitude, found))
    for _ in range(count * _TRIES_PER_INPUT):
        args = rng.choice(found[: rng.choice([given, len(found), len(found)])])
        for _ in range(rng.randint(1, 3)):
            args = mutator.edited(args)
        affordable = _magnitude(args) <= max(_SMALL, budget / 4)
        if affordable and repr(args) not in tried and allowed(args) and keeps_promises(args):
            found.append(args)
            budget -= _magnitude(args)
            if len(found) == given + count:
                break
        tried.add(repr(args))
    return found[given:]


def _magnitude(args: Args) -> int:
    return sum(abs(value) for value in args if type(value) is int)
