from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 30_000
LIMIT = 30_000
PROPERTIES = {
    "every value is negative": lambda nums: max(nums) < 0,
    "the first and last values are positive": lambda nums: min(nums[0], nums[-1]) > 0,
    "no value is negative": lambda nums: min(nums) >= 0,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((-2, -1, 0, 3), 3))
    yield from (([value] * 2,) for value in (-LIMIT, LIMIT))


def generate(rng: Random, size: int) -> Args:
    low, high = rng.choice([(-5, 5), (-9, 9), (-9, 4), (-4, 9), (-9, -1), (-LIMIT, LIMIT)])
    return (uniform(rng, size, low, high),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, -LIMIT, LIMIT),)
    yield ([LIMIT] * size,)
    yield ([-LIMIT] * size,)
