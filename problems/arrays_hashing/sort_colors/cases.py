from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (5, 5, 6, 7, 8, 10, 15, 40)
COUNT = 140
MAX_SIZE = 300
PROPERTIES = {
    "a colour is absent": lambda nums: len(set(nums)) < 3,
    "the last value is not 2": lambda nums: nums[-1] != 2,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 0, 2)


def edges() -> Iterator[Args]:
    for nums in every_list(range(3), 4):
        yield (nums,)


def generate(rng: Random, size: int) -> Args:
    return (rng.choices(range(3), [rng.choice([1, 1, 5]) for _ in range(3)], k=size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = uniform(rng, size, 0, 2)
    yield (sorted(nums, reverse=True),)
    yield (nums,)
    for colour in range(3):
        yield ([colour] * size,)
