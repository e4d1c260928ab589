from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 15, 40, 100)
MAX_SIZE = 20_000
TALLEST = 100_000
PROPERTIES = {
    "the greatest height occurs several times": lambda height: height.count(max(height)) > 1,
    "the tallest column is at an end": lambda height: max(height) in (height[0], height[-1]),
    "a column has height 0": lambda height: 0 in height,
}


def validate(height: list[int]) -> None:
    sized("height", height, 1, MAX_SIZE)
    each_between("height", height, 0, TALLEST)


def edges() -> Iterator[Args]:
    for height in every_list((0, 1, 3), 3):
        yield (height,)
    yield ([TALLEST, 0, TALLEST],)


def generate(rng: Random, size: int) -> Args:
    return (uniform(rng, size, 0, rng.choice([2, 5, 5, 9, 30, TALLEST])),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    slope = sorted(uniform(rng, size, 0, TALLEST))
    yield (slope[::-2] + slope[::2],)
    yield (uniform(rng, size, 0, TALLEST),)
    yield ([TALLEST, *[0] * (size - 2), TALLEST],)
    yield (slope[::-1],)
    yield (slope,)
