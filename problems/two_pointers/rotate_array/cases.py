from collections.abc import Iterator
from math import gcd
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, between, sized
from trainer.catalog.inputs.arrays import distinct_integers, integers, uniform

SIZES = (2, 3, 4, 5, 6, 6, 8, 9, 12, 18)
MAX_SIZE = 100_000
PROPERTIES = {
    "k is above the length": lambda nums, k: k > len(nums),
    "k is a multiple of the length": lambda nums, k: k % len(nums) == 0,
    "k and the length have a common factor": lambda nums, k: gcd(k, len(nums)) > 1,
}


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    between("k", k, 0, MAX_SIZE)


def edges() -> Iterator[Args]:
    for length in range(1, 7):
        yield from ((list(range(1, length + 1)), k) for k in range(2 * length + 2))
    yield [INT_MIN, 0, INT_MAX], MAX_SIZE


def generate(rng: Random, size: int) -> Args:
    nums = rng.choice([integers, distinct_integers])(rng, size, INT_MIN, INT_MAX)
    return nums, rng.randint(0, rng.choice([size, size, 4 * size]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size, -999, 999), size // 16 + 1
    yield uniform(rng, size // 20 + 2, INT_MIN, INT_MAX), size // 2
