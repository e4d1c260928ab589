from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between, require

SIZES = (5, 8, 9, 12, 16, 17, 24, 30, 31, 31)
MAX_SIZE = 31
PROPERTIES = {
    "n is 0": lambda n: n == 0,
    "n has more than 16 bits": lambda n: n.bit_length() > 16,
}


def validate(n: int) -> None:
    between("n", n, 0, INT_MAX - 1)
    require(n % 2 == 0, "n must be even")


def edges() -> Iterator[Args]:
    for n in (*range(0, 17, 2), *(2**power for power in range(1, 31)), 0x55555554, 0x2AAAAAAA):
        yield (n,)


def generate(rng: Random, size: int) -> Args:
    return (rng.randrange(0, 2**size, 2),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (2**size - 2,)
    yield (2 ** (size - 1) + 2,)
