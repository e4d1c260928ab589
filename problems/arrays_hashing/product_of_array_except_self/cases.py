from collections.abc import Iterator
from itertools import accumulate
from operator import mul
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, integers, shuffled

SIZES = (2, 3, 3, 4, 4, 5, 6, 6, 9, 20, 60)
# At the full length, suffixes built by `insert(0, ...)` would pass or fail by the machine's luck.
MAX_SIZE = 50_000
PROPERTIES = {
    "nums holds one 0": lambda nums: nums.count(0) == 1,
    "nums holds several zeros": lambda nums: nums.count(0) > 1,
    "a value is negative": lambda nums: min(nums) < 0,
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
}


def _fits(nums: list[int]) -> bool:
    sides = []
    for order in (nums, nums[::-1]):
        if not all(INT_MIN <= value <= INT_MAX for value in accumulate(order, mul)):
            return False
        sides.append([1, *accumulate(order[:-1], mul)])
    return all(INT_MIN <= a * b <= INT_MAX for a, b in zip(sides[0], reversed(sides[1])))


def validate(nums: list[int]) -> None:
    sized("nums", nums, 2, 100_000)
    each_between("nums", nums, -30, 30)
    require(_fits(nums), "every answer, prefix product and suffix product must fit in 32 bits")


def edges() -> Iterator[Args]:
    for nums in every_list((0, 2, -3), 3, 2):
        yield (nums,)
    yield ([30, -30, 30, 30, -30, 30, 2],)
    yield ([2] * 30,)


def generate(rng: Random, size: int) -> Args:
    factors = [value or 1 for value in integers(rng, min(size, 6), -30, 30)]
    nums = shuffled(rng, factors + rng.choices([1, -1], k=size - len(factors)))
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
        nums[rng.randrange(size)] = 0
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = rng.choices([1, -1], k=size)
    for place in rng.sample(range(size), 6):
        nums[place] = rng.randint(2, 30)
    yield (nums,)
    yield ([0] * size,)
    yield ([*nums[: size // 50 + 1], 0],)
