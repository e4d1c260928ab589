from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import Args, distinct, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers

SIZES = (1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5)
MAX_SIZE = 6
PROPERTIES = {
    "nums has one value": lambda nums: len(nums) == 1,
    "nums holds 0": lambda nums: 0 in nums,
    "a value is negative": lambda nums: min(nums) < 0,
    "nums is not sorted": lambda nums: nums != sorted(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 6)
    each_between("nums", nums, -10, 10)
    distinct("nums", nums)


def edges() -> Iterator[Args]:
    for length in (1, 2, 3):
        for nums in permutations((1, 0, -1), length):
            yield (list(nums),)
    yield ([10, -10, 0, 1],)


def generate(rng: Random, size: int) -> Args:
    return (distinct_integers(rng, size, -10, 10),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (rng.sample(range(-10, 11), size),)
    yield (list(range(-2, size - 2)),)
    yield (list(range(10, 10 - size, -1)),)
