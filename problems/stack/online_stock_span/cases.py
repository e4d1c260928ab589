from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import every_list, integers, uniform
from trainer.catalog.inputs.calls import script

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 15, 40)
MAX_SIZE = 10_000
LIMIT = 100_000
PROPERTIES = {
    "a price repeats": lambda calls, arguments: len(set(map(tuple, arguments))) < len(arguments),
    "the price falls at some point": lambda calls, arguments: any(
        a > b for a, b in pairwise(arguments[1:])
    ),
    "a later price is at least the first": lambda calls, arguments: any(
        given >= arguments[1] for given in arguments[2:]
    ),
}


def _days(prices: Iterable[int]) -> Args:
    return script([("StockSpanner",), *(("next", price) for price in prices)])


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    each_between("price", (price for given in arguments for price in given), 1, LIMIT)


def edges() -> Iterator[Args]:
    yield from map(_days, every_list((1, 2, LIMIT), 3))


def generate(rng: Random, size: int) -> Args:
    prices = integers(rng, size, 1, LIMIT)
    if rng.random() < 0.3:  # A long fall, and then a recovery.
        turn = rng.randint(2, size)
        prices = sorted(prices[:turn], reverse=True) + sorted(prices[turn:])
    return _days(prices)


def worst(rng: Random, size: int) -> Iterator[Args]:
    rising = sorted(uniform(rng, size, 1, LIMIT))
    yield _days(rising)
    yield _days([LIMIT] * size)
    yield _days([*reversed(rising[1:]), LIMIT])
    yield _days(min(LIMIT, price + rng.randint(0, 60)) for price in rising)
