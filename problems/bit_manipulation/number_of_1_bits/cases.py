from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between

SIZES = (6, 8, 9, 12, 16, 17, 24, 30, 31, 31)
MAX_SIZE = 31
PROPERTIES = {
    "n is even": lambda n: n % 2 == 0,
    "n is a power of two": lambda n: n.bit_count() == 1,
    "n has more than 16 bits": lambda n: n.bit_length() > 16,
}


def validate(n: int) -> None:
    between("n", n, 1, INT_MAX)


def edges() -> Iterator[Args]:
    for n in (*range(1, 17), *(2**power for power in range(31))):
        yield (n,)


def generate(rng: Random, size: int) -> Args:
    return (rng.randint(1, 2**size - 1),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (2**size - 1,)
    yield (2**size - 2,)
    yield (2 ** (size - 1) + 1,)
