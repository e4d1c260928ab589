from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 30)
MAX_SIZE = 20_000
PROPERTIES = {
    "nums holds 0": lambda nums: 0 in nums,
    "several values are negative": lambda nums: sum(value < 0 for value in nums) > 1,
    "no value is positive": lambda nums: max(nums) <= 0,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 20_000)
    each_between("nums", nums, -10, 10)
    low = high = 1
    for value in nums:
        low, _, high = sorted((value, low * value, high * value))
        require(low >= INT_MIN and high <= INT_MAX, "every run's product must fit in 32 bits")


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((-2, 0, 3), 3))
    yield from (([value],) for value in (-10, -1, 1, 10))
    yield ([10] * 9 + [2],)
    yield ([-10] * 9,)
    yield from (([-2] * 31,), ([2] * 30 + [-2],))


def generate(rng: Random, size: int) -> Args:
    pool = rng.choice([range(-10, 11), range(-3, 4), (-3, -2, -1, 1, 2), (-4, -1, 0)])
    nums, run = [], 1
    for value in rng.choices(pool, k=size):
        nums.append(value if abs(run * value) <= INT_MAX else 0)
        run = run * nums[-1] or 1
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = rng.choices((-1, 1), k=size)
    for place in rng.sample(range(size), min(size, 19)):
        nums[place] *= 3
    yield (nums,)
    yield ([-1, 0] * (size // 2 - 1) + [-9, -10],)
    yield ([1] * (size // 2),)
