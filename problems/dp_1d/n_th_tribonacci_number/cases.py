from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (37,)
COUNT = 38
MAX_SIZE = 37
PROPERTIES = {"n is 0": lambda n: n == 0, "n is below 3": lambda n: n < 3}


def validate(n: int) -> None:
    between("n", n, 0, MAX_SIZE)


def edges() -> Iterator[Args]:
    return ((n,) for n in range(MAX_SIZE + 1))


def generate(rng: Random, size: int) -> Args:
    return (rng.randint(0, size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (size,)
