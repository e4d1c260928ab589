from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (200, 200, 300, 400, 600)
COUNT = 140
MAX_SIZE = 100_000
PROPERTIES = {
    "n is 0": lambda n: n == 0,
    "n is a power of two": lambda n: n.bit_count() == 1,
    "n is odd": lambda n: n % 2 == 1,
}


def validate(n: int) -> None:
    between("n", n, 0, MAX_SIZE)


def edges() -> Iterator[Args]:
    for n in (*range(66), 127, 128, 255, 256, 257, 1023, 1024, 4096):
        yield (n,)


def generate(rng: Random, size: int) -> Args:
    return (rng.randint(66, size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (size,)
