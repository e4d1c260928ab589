from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 24)
MAX_SIZE = 100
PROPERTIES = {
    "there are at most two houses": lambda nums: len(nums) <= 2,
    "a house is empty": lambda nums: 0 in nums,
    "the first house holds more than the second": lambda nums: len(nums) > 1 and nums[0] > nums[1],
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 100)
    each_between("nums", nums, 0, 400)


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((0, 2, 3), 3))
    yield ([5, 1, 1, 5],)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 0, 400),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 0, 400),)
    yield ([400] * size,)
    yield ([0] * size,)
