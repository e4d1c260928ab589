from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 100_000
LIMIT = 10_000
PROPERTIES = {
    "no run is enough": lambda target, nums: sum(nums) < target,
    "one value is enough": lambda target, nums: max(nums) >= target,
    "the whole list is needed": lambda target, nums: (
        0 <= sum(nums) - target < min(nums[0], nums[-1])
    ),
}


def validate(target: int, nums: list[int]) -> None:
    between("target", target, 1, 10**9)
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 1, LIMIT)


def edges() -> Iterator[Args]:
    for nums in every_list((1, 3), 3):
        yield from ((target, nums) for target in range(1, sum(nums) + 2))
    yield 10**9, [LIMIT]


def generate(rng: Random, size: int) -> Args:
    tops = rng.choice([(3,), (9,), (2, 2, 20), (LIMIT,)])
    nums = [rng.randint(1, rng.choice(tops)) for _ in range(size)]
    start, end = sorted(rng.sample(range(size + 1), 2))
    return max(1, sum(nums[start:end]) + rng.choice([-1, 0, 0, 1])), nums


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = uniform(rng, size, 1, LIMIT)
    yield sum(nums) // 2 + 1, nums
    yield size * LIMIT, [LIMIT] * size
