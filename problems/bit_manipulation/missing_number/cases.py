from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import Args, distinct, each_between, sized
from trainer.catalog.inputs.arrays import shuffled, uniform

SIZES = (4, 4, 5, 6, 7, 8, 10, 15, 16, 40, 100)
MAX_SIZE = 10_000
PROPERTIES = {
    "0 is missing": lambda nums: 0 not in nums,
    "n is missing": lambda nums: len(nums) not in nums,
    "nums is not sorted": lambda nums: nums != sorted(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 0, len(nums))
    distinct("nums", nums)


def edges() -> Iterator[Args]:
    for n in (1, 2, 3):
        for nums in permutations(range(n + 1), n):
            yield (list(nums),)


def generate(rng: Random, size: int) -> Args:
    missing = rng.choice([0, size, *uniform(rng, 4, 0, size)])
    return (shuffled(rng, (value for value in range(size + 1) if value != missing)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # No single input of this size stops a quadratic search, so there are many.
    values = shuffled(rng, range(size + 1))
    for missing in (*range(size, max(size - 34, 0), -1), size // 2, 0):
        yield ([value for value in values if value != missing],)
