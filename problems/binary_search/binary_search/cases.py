from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, ascending, between, distinct, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers

SIZES = (3, 4, 5, 6, 7, 8, 9, 12, 17, 40, 130)
MAX_SIZE = 10_000
LIMIT = 9_999
PROPERTIES = {
    "the target is absent": lambda nums, target: target not in nums,
    "the target is the first or the last value": lambda nums, target: target in (nums[0], nums[-1]),
    "the target is above every value": lambda nums, target: target > nums[-1],
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("target", target, -LIMIT, LIMIT)
    ascending("nums", nums)
    distinct("nums", nums)


def edges() -> Iterator[Args]:
    for length in range(1, 7):
        for target in range(-3, 2 * length - 2):
            yield list(range(-2, 2 * length - 2, 2)), target
    yield [-LIMIT, LIMIT], LIMIT
    yield [-LIMIT, LIMIT], -LIMIT


def generate(rng: Random, size: int) -> Args:
    nums = sorted(distinct_integers(rng, size, 1 - LIMIT, LIMIT - 1))
    return nums, rng.choice(nums) + rng.choice([0, 0, 1, -1])


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = sorted(rng.sample(range(-LIMIT, LIMIT), size))
    for target in (LIMIT, nums[-1], nums[0], nums[size // 3]):
        yield nums, target
    yield nums[: size // 2] + nums[size // 2 + 1 :], nums[size // 2]
