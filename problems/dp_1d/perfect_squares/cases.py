from collections.abc import Iterator
from math import isqrt
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (150, 200, 250, 400)
COUNT = 90
MAX_SIZE = 10_000
PROPERTIES = {
    "n is a square": lambda n: isqrt(n) ** 2 == n,
    "n is a multiple of 4": lambda n: n % 4 == 0,
}


def validate(n: int) -> None:
    between("n", n, 1, MAX_SIZE)


def edges() -> Iterator[Args]:
    yield from ((n,) for n in range(1, 131))
    # These need four squares, and hold the factor 4 several times.
    yield from ((n,) for n in (240, 448, 1_792, 7_168))
    # Only one pair of squares makes each, and it leaves out the largest square that fits.
    yield from ((2 * root * root,) for root in (9, 11, 12, 19))
    # Every best sum for these has only squares far below the largest that fits.
    yield from ((n,) for n in (5_632, 8_192, 9_941))


def generate(rng: Random, size: int) -> Args:
    return (rng.randint(1, size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # A number that leaves 7 when divided by 8 needs four squares.
    yield (size - (size + 1) % 8,)
    yield (size,)
    yield (2 * isqrt(size // 4) ** 2 + 1,)
