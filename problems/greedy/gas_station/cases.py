from collections.abc import Iterator
from itertools import accumulate
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (*range(2, 12), 18, 35)
COUNT = 300
MAX_SIZE = 100_000
PROPERTIES = {
    "there is too little fuel in all": lambda gas, cost: sum(gas) < sum(cost),
    "there is exactly enough fuel": lambda gas, cost: sum(gas) == sum(cost),
    "a station gives just what the next leg burns": lambda gas, cost: any(
        a == b for a, b in zip(gas, cost)
    ),
}


def _starts(gas: list[int], cost: list[int]) -> int:
    """How many stations allow a whole lap."""
    *levels, total = accumulate((a - b for a, b in zip(gas, cost)), initial=0)
    lowest_after = list(accumulate(reversed(levels), min))[::-1]
    return sum(
        level <= after and level <= total + before
        for level, after, before in zip(levels, lowest_after, accumulate(levels, min))
    )


def validate(gas: list[int], cost: list[int]) -> None:
    sized("gas", gas, 1, 100_000)
    require(len(gas) == len(cost), "gas and cost must be equally long")
    each_between("gas", gas, 0, 10_000)
    each_between("cost", cost, 0, 10_000)
    require(_starts(gas, cost) <= 1, "at most one station may allow a whole lap")


def edges() -> Iterator[Args]:
    for gas in every_list((0, 1, 2), 3):
        if _starts(gas, cost := [1] * len(gas)) <= 1:
            yield gas, cost
    yield [0], [0]
    yield [0, 10_000], [10_000, 0]


def generate(rng: Random, size: int) -> Args:
    surplus = rng.choice([0, 0, 0, 1, 3, -1, -2])
    while True:
        gas = uniform(rng, size, 0, rng.choice([3, 9, 9, 9_000]))
        cost = shuffled(rng, gas)
        (gas if surplus > 0 else cost)[rng.randrange(size)] += abs(surplus)
        if _starts(gas, cost) <= 1:
            return gas, cost


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Every start but the last fails only just before the end of the array.
    even = uniform(rng, size - 2, 1, 10_000)
    yield [*even, 0, 10_000], [*even, 10_000, 0]
    part = size // 5
    gas = [2] * part + [0] * (part + 1)
    yield gas, [1] * len(gas)
    # With just enough fuel, skipping the stations that gain nothing does not save a slow search.
    yield [*gas, 2], [1] * (len(gas) + 1)
    yield [2, *gas], [1] * (len(gas) + 1)
    # Every second station follows a loss and gains more than the right one, but fails at the end.
    yield [4, 0] * (size // 10) + [1, 3], [2] * (size // 10 * 2 + 2)
