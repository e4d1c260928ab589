from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 13, 18)
MAX_SIZE = 1_000
LIMIT = 10**6
PROPERTIES = {
    "a value is 0": lambda nums, k: 0 in nums,
    "k is 1": lambda nums, k: k == 1,
    "one value exceeds an even share": lambda nums, k: max(nums) * k > sum(nums),
}


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 0, LIMIT)
    between("k", k, 1, min(50, len(nums)))


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1, 4), 3):
        yield from ((nums, k) for k in range(1, len(nums) + 1))


def generate(rng: Random, size: int) -> Args:
    nums = uniform(rng, size, 0, rng.choice([2, 9, 30, LIMIT]))
    return nums, rng.randint(1, rng.choice([size, size // 2]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = uniform(rng, size, 0, LIMIT)
    yield nums, min(4, size)
    yield nums[: size // 3], min(50, size // 6 + 1)
    yield [LIMIT] * size, 1
    # Values that fall fast are quick for any search that gives up on a run once it costs too much.
    yield [round(LIMIT ** (1 - i / size)) for i in range(size)], min(50, size)
