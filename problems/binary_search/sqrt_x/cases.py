from collections.abc import Iterator
from math import isqrt
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between
from trainer.catalog.inputs.arrays import uniform

SIZES = (4, 5, 5, 6, 6, 7, 7, 8, 9, 11)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "x is below 2": lambda x: x < 2,
    "x is a square": lambda x: isqrt(x) ** 2 == x,
    "x is above 2³⁰": lambda x: x > 2**30,
}


def validate(x: int) -> None:
    between("x", x, 0, INT_MAX)


def edges() -> Iterator[Args]:
    yield from ((x,) for x in range(40))
    # Past 4,096 a 32-bit float no longer tells a square from the number before it.
    for root in (4_097, 10_001, 32_768, 46_339, 46_340):
        yield from ((root * root + step,) for step in (-1, 0, 1))


def generate(rng: Random, size: int) -> Args:
    root = rng.randint(1, 2**size)
    return (root * root + rng.choice([-1, 0, 1, rng.randint(0, 2 * root)]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from ((x,) for x in (size, size - 1, *uniform(rng, 6, size // 2, size)))
