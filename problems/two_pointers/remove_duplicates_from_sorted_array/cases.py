from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, ascending, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 30_000
PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value occurs three times": lambda nums: max(Counter(nums).values()) > 2,
    "a value is negative": lambda nums: nums[0] < 0,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -100, 100)
    ascending("nums", nums)


def edges() -> Iterator[Args]:
    yield from ((sorted(nums),) for nums in every_list((-1, 0, 1), 5))
    yield from (([value, value],) for value in (-100, 100))
    yield (list(range(-100, 101)),)


def generate(rng: Random, size: int) -> Args:
    return (sorted(integers(rng, size, -100, 100)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (sorted(uniform(rng, size, -100, 100)),)
    yield ([7] * (size // 4) + [8],)
