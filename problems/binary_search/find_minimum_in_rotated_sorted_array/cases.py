from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, distinct, each_between, require, sized
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.sequences import is_rotation_of_sorted, rotated

SIZES = (2, 3, 4, 5, 6, 7, 9, 12, 17, 40, 130)
MAX_SIZE = 5_000
LIMIT = 5_000
PROPERTIES = {
    "the smallest value is first": lambda nums: nums[0] == min(nums),
    "the smallest value is last": lambda nums: nums[-1] == min(nums),
    "every value is positive": lambda nums: min(nums) > 0,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    distinct("nums", nums)
    require(is_rotation_of_sorted(nums), "nums must be an ascending list, rotated")


def edges() -> Iterator[Args]:
    for length in range(1, 10):
        for start in range(length):
            yield (rotated(list(range(1, length + 1)), start),)
    for nums in ([LIMIT], [-LIMIT], [LIMIT, -LIMIT], [0, 1, -1]):
        yield (nums,)


def generate(rng: Random, size: int) -> Args:
    return (rotated(sorted(distinct_integers(rng, size, -LIMIT, LIMIT)), rng.randrange(size)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    values = sorted(rng.sample(range(-LIMIT, LIMIT + 1), size))
    for start in (1, 0, size - 1, size // 2, size // 3):
        yield (rotated(values, start),)
