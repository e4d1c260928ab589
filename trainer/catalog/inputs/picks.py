"""This module generates a number `n`, and one from 1 to `n` that is to be found."""

from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform


def edges() -> Iterator[Args]:
    for n in range(1, 10):
        yield from ((n, pick) for pick in range(1, n + 1))


def generate(rng: Random, size: int) -> Args:
    n = rng.randint(2, 2**size)
    return n, rng.choice([1, n, n - 1, *uniform(rng, 6, 1, n)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    for pick in (size, size - 1, size // 2 + 1, size // 2, 1, *uniform(rng, 4, 1, size)):
        yield size, pick
