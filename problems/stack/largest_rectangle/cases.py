from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 25, 80)
COUNT = 300
MAX_SIZE = 100_000
PROPERTIES = {
    "a height is 0": lambda heights: 0 in heights,
    "two neighbours are equal": lambda heights: any(a == b for a, b in pairwise(heights)),
    "the heights never fall": lambda heights: heights == sorted(heights),
}


def validate(heights: list[int]) -> None:
    sized("heights", heights, 1, 100_000)
    each_between("heights", heights, 0, 10_000)


def edges() -> Iterator[Args]:
    for heights in (*every_list(range(4), 3), [10_000]):
        yield (heights,)


def generate(rng: Random, size: int) -> Args:
    heights = integers(rng, size, 0, 10_000)
    if rng.random() < 0.3:
        peak = rng.randint(0, size)
        heights = sorted(heights[:peak]) + sorted(heights[peak:], reverse=True)
    return (heights,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (sorted(uniform(rng, size, 1, 10_000)),)
    yield ([10_000] * (size // 3),)
    yield (sorted(uniform(rng, size // 5 + 1, 0, 10_000), reverse=True),)
    yield (uniform(rng, size // 10 + 1, 0, 10_000),)
