from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (2, 3, 4, 5, 5, 6, 7, 9, 12, 30)
COUNT = 180
MAX_SIZE = 100
LIMIT = 50
PROPERTIES = {
    "val does not occur": lambda nums, val: val not in nums,
    "nothing is kept": lambda nums, val: set(nums) <= {val},
    "the last value is val": lambda nums, val: nums[-1:] == [val],
    "val occurs twice in a row": lambda nums, val: (val, val) in pairwise(nums),
}


def validate(nums: list[int], val: int) -> None:
    sized("nums", nums, 0, MAX_SIZE)
    each_between("nums", nums, 0, LIMIT)
    between("val", val, 0, 100)


def edges() -> Iterator[Args]:
    for nums in every_list(range(3), 3, 0):
        yield nums, 1
    for nums in every_list((0, LIMIT), 2, 0):
        for val in (0, LIMIT, LIMIT + 1, 100):
            yield nums, val


def generate(rng: Random, size: int) -> Args:
    val, *nums = integers(rng, size + 1, 0, LIMIT)
    share = rng.choice([0, 0.3, 0.3, 0.7])
    return [val if rng.random() < share else value for value in nums], val


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size // 2, 1, LIMIT) + [0] * (size - size // 2), 0
    yield [LIMIT] * size, LIMIT
    yield uniform(rng, size, 0, LIMIT), 100
    yield uniform(rng, size, 0, 2), 1
