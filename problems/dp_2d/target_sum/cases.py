from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import uniform

SIZES = (1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 11)
MAX_SIZE = 20
PROPERTIES = {
    "the target is negative": lambda nums, target: target < 0,
    "the target is below minus the sum": lambda nums, target: target < -sum(nums),
    "the target is above the sum": lambda nums, target: target > sum(nums),
    "the sum plus the target is odd": lambda nums, target: (sum(nums) + target) % 2 == 1,
    "nums holds 0": lambda nums, target: 0 in nums,
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, 20)
    each_between("nums", nums, 0, 1000)
    require(sum(nums) <= 1000, "the values of nums must add up to at most 1,000")
    between("target", target, -1000, 1000)


def edges() -> Iterator[Args]:
    for nums in ([0], [1], [0, 0], [1, 0], [0, 1], [1, 1], [2, 1]):
        for target in range(-sum(nums) - 2, sum(nums) + 3):
            yield nums, target
    for nums in ([1000], [2], [500, 0, 500], [999]):
        for target in (-1000, 0, 1000):
            yield nums, target
    # A memo key that runs index and total together confuses (1, 11) with (11, 1).
    for first in (11, 13, 15):
        yield [first] + [2] * 12, first - 10


def _reachable(rng: Random, nums: list[int]) -> int:
    return sum(rng.choice([value, -value]) for value in nums)


def generate(rng: Random, size: int) -> Args:
    nums = uniform(rng, size, rng.randint(0, 1), rng.choice([2, 4, 9, 1000 // size]))
    planted = _reachable(rng, nums)
    beyond = rng.choice([1, -1]) * (sum(nums) + rng.randint(0, 6))
    target = rng.choice([planted, planted, planted, planted + 1, planted - 2, beyond])
    return nums, max(-1000, min(1000, target))


def worst(rng: Random, size: int) -> Iterator[Args]:
    """Few, because plain recursion is accepted and takes two million calls for each."""
    nums = uniform(rng, size, 1, 50)
    yield nums, _reachable(rng, nums)
    yield [0] * size, 0
    nums = uniform(rng, size * 4 // 5, 0, 3)
    yield nums, -abs(_reachable(rng, nums))
