from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = tuple(range(1, 15))
COUNT = 84
MAX_SIZE = 20
PROPERTIES = {
    "k is 1": lambda n, k: k == 1,
    "k equals n": lambda n, k: k == n,
    "n has two digits": lambda n, k: n >= 10,
}


def validate(n: int, k: int) -> None:
    between("n", n, 1, 20)
    between("k", k, 1, n)


def edges() -> Iterator[Args]:
    for n in range(1, 13):
        for k in range(1, n + 1):
            yield n, k
    yield from ((14, 13), (15, 15), (16, 1))


def generate(rng: Random, size: int) -> Args:
    return size, rng.randint(1, size if size <= 12 else 3)


def worst(rng: Random, size: int) -> Iterator[Args]:
    """Just one, because accepted approaches visit all 2ⁿ subsets, whatever `k` is."""
    yield size, size // 2
