from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (*range(2, 13), 20, 50)
MAX_SIZE = 100_000
PROPERTIES = {
    "every value is negative": lambda nums: max(nums) < 0,
    "a value is negative": lambda nums: min(nums) < 0,
    "there is one value": lambda nums: len(nums) == 1,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 100_000)
    each_between("nums", nums, -10_000, 10_000)


def edges() -> Iterator[Args]:
    for nums in (*every_list((-2, -1, 0, 3), 3), *every_list((-10_000, 10_000), 2)):
        yield (nums,)


def generate(rng: Random, size: int) -> Args:
    return (rng.choice([integers(rng, size, -10_000, 10_000), uniform(rng, size, -9, 9)]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, -10_000, 10_000),)
    yield ([10_000] * size,)
    yield ([-10_000] * (size // 4) + [-9_999],)
    # No stretch that starts with a gain ever falls below 0, so a search from each cannot stop.
    yield ([1, -1] * (size // 8),)
