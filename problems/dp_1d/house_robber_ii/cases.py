from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 24)
MAX_SIZE = 100
PROPERTIES = {
    "there is one house": lambda nums: len(nums) == 1,
    "the number of houses is odd": lambda nums: len(nums) % 2 == 1,
    "the last house holds more than the first": lambda nums: nums[-1] > nums[0],
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 100)
    each_between("nums", nums, 0, 1_000)


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((0, 2, 3), 3))
    yield ([1, 5, 1, 1, 5, 1],)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 0, 1_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 0, 1_000),)
    yield ([1_000] * (size - 1),)
    yield ([0] * size,)
