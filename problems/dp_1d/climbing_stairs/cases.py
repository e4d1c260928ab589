from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (45,)
COUNT = 45
MAX_SIZE = 45
PROPERTIES = {"n is 1 or 2": lambda n: n <= 2, "n is odd": lambda n: n % 2 == 1}


def validate(n: int) -> None:
    between("n", n, 1, 45)


def edges() -> Iterator[Args]:
    return ((n,) for n in range(1, 46))


def generate(rng: Random, size: int) -> Args:
    return (rng.randint(1, size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (size,)
