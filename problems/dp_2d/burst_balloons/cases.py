from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 3, 4, 4, 5, 5, 6, 7, 9, 14)
# Below the limit, so that recursion with a cache passes easily, however it is written.
MAX_SIZE = 120
PROPERTIES = {
    "a balloon shows 0": lambda nums: 0 in nums,
    "a number repeats": lambda nums: len(set(nums)) < len(nums),
    "there are more than two balloons": lambda nums: len(nums) > 2,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 300)
    each_between("nums", nums, 0, 100)


def edges() -> Iterator[Args]:
    return ((nums,) for nums in every_list((0, 1, 5), 3))


def generate(rng: Random, size: int) -> Args:
    return (uniform(rng, size, 0, rng.choice([3, 9, 9, 100])),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 0, 100),)
    yield ([100] * (size // 3),)
    yield ([0] * (size // 3),)
