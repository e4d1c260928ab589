from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers, every_list, integers, shuffled, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 15, 40, 100)
MAX_SIZE = 100_000
LIMIT = 10**9
PROPERTIES = {
    "nums is empty": lambda nums: not nums,
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value is negative": lambda nums: any(value < 0 for value in nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 0, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1, -1), 3, 0):
        yield (nums,)
    yield ([LIMIT, -LIMIT, LIMIT - 1],)
    yield ([1 - LIMIT, LIMIT, -LIMIT],)


def generate(rng: Random, size: int) -> Args:
    return (rng.choice([integers, distinct_integers])(rng, size, -LIMIT, LIMIT),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    half = size // 2
    yield (shuffled(rng, range(-half, size - half)),)
    # Many copies of the value that starts a long run.
    yield ([0] * half + list(range(half)),)
    yield (list(range(size // 5, 0, -1)),)
    yield (uniform(rng, size // 4, -LIMIT, LIMIT),)
