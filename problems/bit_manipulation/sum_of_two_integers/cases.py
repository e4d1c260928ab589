from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (8, 16, 40, 130, 500, 1_000, 1_000)
MAX_SIZE = 1_000
PROPERTIES = {
    "the signs differ": lambda a, b: a * b < 0,
    "the sum is negative": lambda a, b: a + b < 0,
    "the sum is 0": lambda a, b: a + b == 0,
}


def validate(a: int, b: int) -> None:
    between("a", a, -MAX_SIZE, MAX_SIZE)
    between("b", b, -MAX_SIZE, MAX_SIZE)


def edges() -> Iterator[Args]:
    yield from product(range(-3, 4), repeat=2)
    yield from [(511, 1), (-512, -512), (512, -1), (-1, 512), (512, 512), (-999, 0), (0, -999)]


def generate(rng: Random, size: int) -> Args:
    a = rng.randint(-size, size)
    return a, -a if rng.random() < 0.1 else rng.randint(-size, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from product((size, -size), repeat=2)
