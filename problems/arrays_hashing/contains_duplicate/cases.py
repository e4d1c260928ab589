from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers, every_list

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 15, 40, 120)
MAX_SIZE = 100_000
LIMIT = 10**9
PROPERTIES = {
    "nums is not sorted": lambda nums: nums != sorted(nums),
    "a value is negative": lambda nums: min(nums) < 0,
    "nums holds 0": lambda nums: 0 in nums,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1, -1), 3):
        yield (nums,)
    yield ([LIMIT, -LIMIT],)
    yield ([-LIMIT, LIMIT, -LIMIT],)


def generate(rng: Random, size: int) -> Args:
    nums = distinct_integers(rng, size, -LIMIT, LIMIT)
    if rng.random() < 0.15:  # values that agree in their low bits or last digits
        step = rng.choice([2**16, 2**20, 10**6])
        nums = [step * value for value in distinct_integers(rng, size, -900, 900)]
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
        nums[rng.randrange(size)] = rng.choice([min(nums), max(nums), *nums[:2]])
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = rng.sample(range(-LIMIT, LIMIT + 1), size)
    yield (nums,)
    yield ([*nums[:-1], nums[size // 2]],)
    rising = sorted(nums[: size // 5])
    yield ([*rising, rising[0]],)
    yield (rising[::-1],)
