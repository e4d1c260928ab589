from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (1, 2, 3, 4, 5, 6, 8, 13, 40)
COUNT = 170
MAX_SIZE = 1_000
LIMIT = 1_000
PROPERTIES = {
    "there is more than one value": lambda nums: len(nums) > 1,
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 1, LIMIT)


def edges() -> Iterator[Args]:
    for nums in every_list((1, 2, LIMIT), 3):
        yield (nums,)
    yield ([4, 7, 4, 7],)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 1, LIMIT),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 1, LIMIT),)
    yield ([LIMIT] * size,)
