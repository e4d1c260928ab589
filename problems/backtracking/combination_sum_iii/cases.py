from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = tuple(range(2, 10))
MAX_SIZE = 9
PROPERTIES = {
    "n is too small for k numbers": lambda k, n: n < k * (k + 1) // 2,
    "n is too large for k numbers": lambda k, n: n > k * (19 - k) // 2,
    "a group holds 9": lambda k, n: 9 + k * (k - 1) // 2 <= n <= k * (19 - k) // 2,
}


def validate(k: int, n: int) -> None:
    between("k", k, 2, 9)
    between("n", n, 1, 60)


def edges() -> Iterator[Args]:
    yield from product(range(2, 10), range(1, 61))


def generate(rng: Random, size: int) -> Args:
    return size, rng.randint(1, 60)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, 5 * size
