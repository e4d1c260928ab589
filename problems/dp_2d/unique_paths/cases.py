from collections.abc import Iterator
from itertools import product
from math import comb
from random import Random

from trainer.catalog.inputs import Args, each_between, require
from trainer.catalog.inputs.arrays import shuffled

SIZES = (8, 12, 16, 25, 50, 100)
COUNT = 160
MAX_SIZE = 100
PROPERTIES = {
    "the grid is a single row or column": lambda m, n: min(m, n) == 1,
    "the grid is not square": lambda m, n: m != n,
}


def fits(m: int, n: int) -> bool:
    return comb(m + n - 2, m - 1) <= 2 * 10**9


def validate(m: int, n: int) -> None:
    each_between("m and n", (m, n), 1, 100)
    require(fits(m, n), "the answer must be at most 2,000,000,000")


def widest(m: int) -> int:
    return max(n for n in range(1, m + 1) if fits(m, n))


def edges() -> Iterator[Args]:
    yield from product(range(1, 8), repeat=2)
    yield from ((1, 100), (100, 1), (17, 18))


def generate(rng: Random, size: int) -> Args:
    m = rng.randint(size // 2, size)
    return shuffled(rng, (m, rng.randint(1, widest(m))))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, widest(size)
    yield widest(size), size
