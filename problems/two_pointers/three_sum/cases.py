from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import uniform

SIZES = (4, 5, 5, 6, 6, 7, 8, 9, 12, 18, 35)
MAX_SIZE = 3_000
LIMIT = 100_000
PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "nums holds 0": lambda nums: 0 in nums,
    "nums is not sorted": lambda nums: nums != sorted(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 3, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for nums in combinations_with_replacement((2, 1, 0, -1, -2), 3):
        yield (list(nums),)
    yield ([0] * 5,)
    yield ([LIMIT, -LIMIT, 0, LIMIT // 2, LIMIT // 2, -LIMIT],)


def generate(rng: Random, size: int) -> Args:
    reach, scale = rng.choice([2, 4, size, 2 * size]), rng.choice([1, 1, 1, 997])
    return ([scale * value for value in uniform(rng, size, -reach, reach)],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, -LIMIT, LIMIT),)
    yield ([0] * (size // 4 + 3),)
    yield (uniform(rng, size // 8 + 3, -40, 40),)
