from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between
from trainer.catalog.inputs.arrays import uniform

SIZES = (4, 5, 6, 7, 8, 10, 12, 16)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "the first version is bad": lambda n, bad: bad == 1,
    "only the last version is bad": lambda n, bad: bad == n,
    "n is above 2³⁰": lambda n, bad: n > 2**30,
}


def validate(n: int, bad: int) -> None:
    between("n", n, 1, INT_MAX)
    between("bad", bad, 1, n)


def edges() -> Iterator[Args]:
    for n in range(1, 10):
        for bad in range(1, n + 1):
            yield n, bad


def generate(rng: Random, size: int) -> Args:
    n = rng.randint(2, 2**size)
    return n, rng.choice([1, n, n - 1, *uniform(rng, 6, 1, n)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    for bad in (size, size - 1, size // 2 + 1, size // 2, 1, *uniform(rng, 4, 1, size)):
        yield size, bad
