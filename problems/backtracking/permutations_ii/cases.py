from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers
from trainer.catalog.inputs.sequences import REPEAT_PROPERTIES

SIZES = (2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6)
COUNT = 180
MAX_SIZE = 8
PROPERTIES = REPEAT_PROPERTIES


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 8)
    each_between("nums", nums, -10, 10)


def edges() -> Iterator[Args]:
    for nums in every_list((1, 0, -1), 3):
        yield (nums,)
    yield from (([0, 0, 1, 2],), ([1, 1, 2, 2],), ([10, -10, 10, 1, 0],))


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, -10, 10),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([7] * size,)
    yield ([i % 4 - 1 for i in range(size)],)
    yield (rng.sample(range(-10, 11), size),)
