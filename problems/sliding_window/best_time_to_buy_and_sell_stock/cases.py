from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 4, 5, 6, 7, 8, 10, 16, 40, 120)
MAX_SIZE = 100_000
PROPERTIES = {
    "the lowest price comes after the highest": lambda prices: (
        prices.index(min(prices)) > prices.index(max(prices))
    ),
    "the price never rises": lambda prices: prices == sorted(prices, reverse=True),
    "a price is 0": lambda prices: 0 in prices,
}


def validate(prices: list[int]) -> None:
    sized("prices", prices, 1, MAX_SIZE)
    each_between("prices", prices, 0, 10_000)


def edges() -> Iterator[Args]:
    for prices in every_list((0, 1, 10_000), 3):
        yield (prices,)


def generate(rng: Random, size: int) -> Args:
    prices = uniform(rng, size, 0, rng.choice([4, 9, 30, 10_000]))
    if rng.random() < 0.3:
        prices.sort(reverse=True)
        prices.insert(rng.randrange(size), prices.pop(rng.randrange(size)))
    return (prices,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    falling = sorted(uniform(rng, size - 1, 0, 10_000), reverse=True)
    yield ([*falling, 5_000],)
    yield ([0, *uniform(rng, size // 2, 1, 9_999), 10_000],)
    yield ([1, 2] * (size // 6),)  # every other day is a lowest one
