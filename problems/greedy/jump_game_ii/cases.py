from collections.abc import Iterator
from itertools import accumulate, pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (*range(3, 14), 20, 40)
MAX_SIZE = 10_000
PROPERTIES = {
    "there is one value": lambda nums: len(nums) == 1,
    "a 0 comes before the last index": lambda nums: 0 in nums[:-1],
    "a later index reaches less far than an earlier one": lambda nums: any(
        a > b + 1 for a, b in pairwise(nums)
    ),
}


def _passable(nums: list[int]) -> bool:
    reaches = accumulate((i + step for i, step in enumerate(nums[:-1])), max)
    return all(reach > i for i, reach in enumerate(reaches))


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 10_000)
    each_between("nums", nums, 0, 1_000)
    require(_passable(nums), "the last index must be reachable")


def edges() -> Iterator[Args]:
    for nums in (*every_list((0, 1, 2), 4), [1_000, 0, 0], [1, 1_000, 0]):
        if _passable(nums):
            yield (nums,)
    # Only one landing place of a long jump leads straight to the end.
    for place in range(1, 13):
        yield ([12] + [1] * (place - 1) + [14 - place] + [1] * (14 - place),)


def generate(rng: Random, size: int) -> Args:
    nums = uniform(rng, size, 0, rng.choice([2, 3, 4, 7]))
    reach = 0
    for i in range(size - 1):
        if reach == i and nums[i] == 0:
            nums[i] = rng.randint(1, 3)
        reach = max(reach, i + nums[i])
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The limits cannot rule out trying every jump, so long jumps come in a shorter array.
    yield (uniform(rng, size, 1, 60),)
    yield ([1] * size,)
    yield ([1_000] + [0] * (size // 10 - 1) + uniform(rng, size // 20 + 1, 900, 1_000),)
