from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled

SIZES = (3, 4, 4, 5, 5, 6, 7, 8, 10, 14, 40)
MAX_SIZE = 100_000
PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value is 0": lambda nums: 0 in nums,
    "a value is negative": lambda nums: min(nums) < 0,
    "a value is above the length": lambda nums: max(nums) > len(nums),
    "every number from 1 to the length occurs": lambda nums: (
        sorted(nums) == list(range(1, len(nums) + 1))
    ),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, INT_MIN, INT_MAX)


def edges() -> Iterator[Args]:
    for nums in every_list((1, 2, 3, 0, -1, INT_MIN, INT_MAX), 2):
        yield (nums,)
    for nums in every_list((1, 2, 3), 3, 3):
        yield (nums,)
    # A value collides with 1 or 2 in a hash table, so a set does not list them in order.
    for other in (9, 10, -7, 1_025):
        for order in permutations((1, 2, other)):
            yield (list(order),)


def generate(rng: Random, size: int) -> Args:
    # Some of 1 to n give way to a repeat, to their own negative, or to a value out of range.
    nums = shuffled(rng, range(1, size + 1))
    for i in rng.sample(range(size), rng.choice([0, 1, 1, 1, 2, 2, 3, size])):
        outside = rng.choice([0, -1, size + 1, size + 2, nums[i] + size, INT_MIN, INT_MAX])
        nums[i] = rng.choice([rng.randint(1, size), -nums[i], outside])
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (shuffled(rng, range(1, size + 1)),)
    # One long cycle, and then a late gap among repeats.
    yield ([*range(2, size + 1), 1],)
    gap = size // 2
    yield (shuffled(rng, [*range(1, gap), *range(1, gap), gap + 1, INT_MAX]),)
    yield ([1] * size,)
    # A mark that adds the length for each copy of a value passes 2³¹, before its place is read.
    top = size - size // 3
    yield ([top] * (size // 3) + list(range(1, top + 1)),)
