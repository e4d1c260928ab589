from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 14, 30)
# Below the limit, which is too low to set quadratic code clearly apart, so that it always passes.
MAX_SIZE = 2_000
PROPERTIES = {
    "the price rises more than once": lambda prices: sum(a < b for a, b in pairwise(prices)) > 1,
    "there are at most two days": lambda prices: len(prices) <= 2,
    "the price rises on the last day": lambda prices: len(prices) > 1 and prices[-1] > prices[-2],
}


def validate(prices: list[int]) -> None:
    sized("prices", prices, 1, 5_000)
    each_between("prices", prices, 0, 1_000)


def edges() -> Iterator[Args]:
    return ((prices,) for prices in every_list((0, 1, 4), 3))


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 0, 1_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 0, 1_000),)
    yield ([0, 1_000] * (size // 4),)
    yield (sorted(uniform(rng, size // 5, 0, 1_000), reverse=True),)
    yield ([0] * (size // 10 + 1),)
    yield (list(range(size // 4)),)
