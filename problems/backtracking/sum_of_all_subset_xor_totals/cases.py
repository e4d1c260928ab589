from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 7, 9)
MAX_SIZE = 12
PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "a value is 16 or more": lambda nums: max(nums) >= 16,
    "there are more than two items": lambda nums: len(nums) > 2,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 1, 20)


def edges() -> Iterator[Args]:
    for nums in (*every_list(range(1, 21), 1), *every_list((1, 2, 3), 3, 2)):
        yield (nums,)


def generate(rng: Random, size: int) -> Args:
    # Many values would set every bit, so most inputs leave some bits out.
    allowed = rng.choice([31, rng.randint(1, 31), rng.randint(1, 31)])
    pool = [value for value in range(1, 21) if value & allowed == value]
    return (rng.choices(pool, k=size),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 1, 20),)
    yield ([20] * size,)
    yield ([1] * (size - 1) + [16],)
    yield (uniform(rng, size - 1, 1, 7),)
