from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 14, 40)
COUNT = 180
MAX_SIZE = 30_000
LIMIT = 10_000
PROPERTIES = {
    "the price rises on the last day": lambda prices: len(prices) > 1 and prices[-1] > prices[-2],
    "the price never rises": lambda prices: prices == sorted(prices, reverse=True),
    "two days in a row have the same price": lambda prices: any(
        a == b for a, b in pairwise(prices)
    ),
    "a price is 0": lambda prices: 0 in prices,
}


def validate(prices: list[int]) -> None:
    sized("prices", prices, 1, MAX_SIZE)
    each_between("prices", prices, 0, LIMIT)


def edges() -> Iterator[Args]:
    for prices in every_list((0, 1, 3), 4):
        yield (prices,)
    for prices in every_list((0, LIMIT), 3):
        yield (prices,)


def generate(rng: Random, size: int) -> Args:
    prices = integers(rng, size, 0, LIMIT)
    if rng.random() < 0.3:
        start, end = sorted(rng.sample(range(size + 1), 2))
        prices[start:end] = sorted(prices[start:end], reverse=rng.random() < 0.4)
    return (prices,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    prices = uniform(rng, size, 0, LIMIT)
    yield (prices,)
    yield (sorted(prices),)
    yield (sorted(prices, reverse=True),)
    yield ([day % 2 * LIMIT for day in range(size)],)
