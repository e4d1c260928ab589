from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between
from trainer.catalog.inputs.arrays import uniform

SIZES = (4, 5, 6, 7, 8, 10, 12, 16, 30)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "the pick is 1": lambda n, pick: pick == 1,
    "the pick is n": lambda n, pick: pick == n,
    "n is above 2³⁰": lambda n, pick: n > 2**30,
}


def validate(n: int, pick: int) -> None:
    between("n", n, 1, INT_MAX)
    between("pick", pick, 1, n)


def edges() -> Iterator[Args]:
    for n in range(1, 10):
        yield from ((n, pick) for pick in range(1, n + 1))


def generate(rng: Random, size: int) -> Args:
    n = rng.randint(2, 2**size)
    return n, rng.choice([1, n, n - 1, *uniform(rng, 6, 1, n)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    for pick in (size, size - 1, size // 2 + 1, size // 2, 1, *uniform(rng, 4, 1, size)):
        yield size, pick
