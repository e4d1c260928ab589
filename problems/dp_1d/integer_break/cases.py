from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (58,)
COUNT = 57
MAX_SIZE = 58
PROPERTIES = {
    "n is 2 or 3": lambda n: n <= 3,
    "n is a multiple of 3": lambda n: n % 3 == 0,
    "n is 1 more than a multiple of 3": lambda n: n % 3 == 1,
}


def validate(n: int) -> None:
    between("n", n, 2, MAX_SIZE)


def edges() -> Iterator[Args]:
    return ((n,) for n in range(2, MAX_SIZE + 1))


def generate(rng: Random, size: int) -> Args:
    return (rng.randint(2, size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (size,)
