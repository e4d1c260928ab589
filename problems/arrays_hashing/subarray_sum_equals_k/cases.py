from collections.abc import Iterator
from itertools import accumulate, product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (2, 3, 4, 4, 5, 6, 7, 9, 13, 40)
COUNT = 200
MAX_SIZE = 20_000
LIMIT = 1_000
K_LIMIT = 10**7
PROPERTIES = {
    "k is 0": lambda nums, k: k == 0,
    "a value is negative": lambda nums, k: min(nums) < 0,
    "a subarray at the very start adds up to k": lambda nums, k: k in accumulate(nums),
    "a subarray adds up to 0": lambda nums, k: len({0, *accumulate(nums)}) <= len(nums),
}


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("k", k, -K_LIMIT, K_LIMIT)


def edges() -> Iterator[Args]:
    yield from product(every_list((1, 0, -1), 3), (0, 1, -1))
    yield from product(([LIMIT], [-LIMIT]), (LIMIT, -LIMIT, K_LIMIT, -K_LIMIT))


def generate(rng: Random, size: int) -> Args:
    nums = integers(rng, size, -LIMIT, LIMIT)
    start, end = sorted(rng.sample(range(size + 1), 2))
    total = sum(nums[start:end])
    return nums, rng.choice([total, total, total, total + 1, -total, 0])


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size, -LIMIT, LIMIT), rng.randint(-LIMIT, LIMIT)
    yield [0] * size, 0
    yield uniform(rng, size, -1, 1), 1
    for value in (LIMIT, -LIMIT):
        yield [value] * size, value * (size // 2)
        # Matches go on after the running total has left the range of k.
        yield [value] * size, value
