from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers, every_list, integers, uniform

SIZES = (4, 4, 5, 6, 7, 8, 9, 12, 17, 33, 100)
COUNT = 90
"""The cases are few, since a solution may go through every possible value for each."""
MAX_SIZE = 50_000
LIMIT = 50_000
PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value is negative": lambda nums: min(nums) < 0,
    "the values are already in order": lambda nums: nums == sorted(nums),
    "the length is odd": lambda nums: len(nums) % 2 == 1,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1, -1), 3):
        yield (nums,)
    for nums in every_list((LIMIT, -LIMIT), 2):
        yield (nums,)
    yield ([10, 9, 100, -10, -9, 0],)


def generate(rng: Random, size: int) -> Args:
    nums = rng.choice([integers, distinct_integers])(rng, size, -LIMIT, LIMIT)
    if rng.random() < 0.2:
        # Only one value is out of order.
        nums.sort(reverse=rng.random() < 0.5)
        nums.insert(rng.randrange(size), nums.pop(rng.choice([0, -1])))
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (list(range(LIMIT, LIMIT - size, -1)),)
    yield (list(range(-LIMIT, size - LIMIT)),)
    yield ([2] * size,)
    # Many repeats, which a check for sorted or all-equal input does not spare.
    yield (uniform(rng, size, -1, 1),)
    yield (uniform(rng, size, -LIMIT, LIMIT),)
