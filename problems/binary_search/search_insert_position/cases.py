from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, ascending, distinct, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers

SIZES = (2, 3, 4, 5, 6, 7, 8, 11, 16, 33)
MAX_SIZE = 10_000
LIMIT = 10_000
PROPERTIES = {
    "the target is in the list": lambda nums, target: target in nums,
    "the target is above every value": lambda nums, target: target > nums[-1],
    "the target is below every value": lambda nums, target: target < nums[0],
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums and target", [*nums, target], -LIMIT, LIMIT)
    ascending("nums", nums)
    distinct("nums", nums)


def edges() -> Iterator[Args]:
    for length in range(1, 8):
        nums = list(range(-2, 2 * length - 2, 2))
        yield from ((nums, target) for target in range(-3, 2 * length - 2))


def generate(rng: Random, size: int) -> Args:
    nums = sorted(distinct_integers(rng, size, -LIMIT, LIMIT))
    return nums, max(-LIMIT, min(LIMIT, rng.choice(nums) + rng.randint(-1, 1)))


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = sorted(rng.sample(range(1 - LIMIT, LIMIT), size))
    for target in (LIMIT, nums[-1], nums[size // 2] + 1, -LIMIT):
        yield nums, target
