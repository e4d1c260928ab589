from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform
from trainer.catalog.inputs.sequences import REPEAT_PROPERTIES

SIZES = (2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8)
MAX_SIZE = 10
PROPERTIES = REPEAT_PROPERTIES


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 10)
    each_between("nums", nums, -10, 10)


def edges() -> Iterator[Args]:
    for nums in every_list((1, 0, -1), 3):
        yield (nums,)
    yield ([10, -10, 1, 0, 10, -10],)
    # Two halves with equal sums, and equal sums of squares, cubes and fourth powers.
    yield ([-9, -5, -1, 7, 8, -8, -7, 1, 5, 9],)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, -10, 10),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (rng.sample(range(-10, 11), size),)
    yield ([-1] * size,)
    yield ([i % 5 - 2 for i in range(size)],)
    yield (uniform(rng, size, 8, 10),)
