from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 14, 24, 40)
# Below the limit, so that a cache of (index, previous index) pairs fits in time and memory.
MAX_SIZE = 1_100
PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value is negative": lambda nums: min(nums) < 0,
    "the last value is not the largest": lambda nums: nums[-1] < max(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 2_500)
    each_between("nums", nums, -10_000, 10_000)


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((-1, 0, 1), 3))
    yield ([-10_000, 10_000],)
    yield ([10_000, -10_000],)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, -10_000, 10_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([i + rng.randint(-20, 20) for i in range(size)],)
    yield (list(range(size // 4)),)
    yield (list(range(size // 6, 0, -1)),)
    yield ([7] * (size // 6),)
    # The best sequence starts and ends with a few values, and passes over all that lie between.
    yield ([-10_000, -9_999, -9_998, *range(10_000, 10_000 - size // 2, -1), 1, 2, 3],)
