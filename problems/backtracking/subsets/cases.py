from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import Args, distinct, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7)
MAX_SIZE = 10
PROPERTIES = {
    "nums holds 0": lambda nums: 0 in nums,
    "a value is negative": lambda nums: min(nums) < 0,
    "nums is not sorted": lambda nums: nums != sorted(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 10)
    each_between("nums", nums, -10, 10)
    distinct("nums", nums)


def edges() -> Iterator[Args]:
    for length in (1, 2, 3):
        for nums in permutations((1, 0, -1), length):
            yield (list(nums),)
    yield ([10, -10],)
    # Two halves with equal sums, and equal sums of squares, cubes and fourth powers.
    yield ([-9, -5, -1, 7, 8, -8, -7, 1, 5, 9],)


def generate(rng: Random, size: int) -> Args:
    return (distinct_integers(rng, size, -10, 10),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for length in (size, size, size - 1, size - 2):
        yield (rng.sample(range(-10, 11), length),)
