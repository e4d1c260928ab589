from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 4, 5, 6, 7, 8, 10, 16, 40, 120)
MAX_SIZE = 100_000
PROPERTIES = {
    "two walls are equally tall": lambda height: len(set(height)) < len(height),
    "a wall has height 0": lambda height: 0 in height,
    "the first wall is shorter than the last": lambda height: height[0] < height[-1],
}


def validate(height: list[int]) -> None:
    sized("height", height, 2, MAX_SIZE)
    each_between("height", height, 0, 10_000)


def edges() -> Iterator[Args]:
    for height in every_list((0, 1, 3), 3, 2):
        yield (height,)
    yield ([1, 1, 10_000, 10_000, 1],)
    yield ([10_000] * 300,)


def generate(rng: Random, size: int) -> Args:
    height = uniform(rng, size, 0, rng.choice([3, 9, 30, 10_000]))
    if rng.random() < 0.4:
        start = rng.randrange(size - 1)
        for place in (start, min(size - 1, start + rng.randint(1, 3))):
            height[place] = min(10_000, (height[place] + 1) * size)
    return (height,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([min(i, size - 1 - i) * 20_000 // size for i in range(size)],)
    yield ([10_000, *uniform(rng, size - 2, 0, 10_000), 10_000],)
    yield ([0] * (size // 5 + 2),)
