from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (2, 3, 3, 4, 5, 6, 7, 9, 12, 18)
MAX_SIZE = 100_000
LIMIT = 10**9
PROPERTIES = {
    "k is above the number of projects": lambda k, w, profits, capital: k > len(profits),
    "no project can be started": lambda k, w, profits, capital: w < min(capital),
    "a profit is 0": lambda k, w, profits, capital: 0 in profits,
}


def validate(k: int, w: int, profits: list[int], capital: list[int]) -> None:
    between("k", k, 1, MAX_SIZE)
    sized("profits", profits, 1, MAX_SIZE)
    require(len(capital) == len(profits), "profits and capital must be equally long")
    each_between("profits", profits, 0, 10_000)
    each_between("w and capital", [w, *capital], 0, LIMIT)


def edges() -> Iterator[Args]:
    for k, profits, capital in product((1, 2, 3), ([0, 2], [1, 2]), every_list((0, 1, 2), 2, 2)):
        yield k, 0, profits, capital
    yield from ((MAX_SIZE, w, [10_000], [LIMIT]) for w in (LIMIT - 1, LIMIT))


def generate(rng: Random, size: int) -> Args:
    top, w = rng.choice([3, 9, 9, 10_000]), rng.choice([0, 0, 2, LIMIT - 10**6])
    reach = rng.choice([top, top * size // 3])
    capital = [w + rng.randint(0, rng.choice([0, top, reach, reach])) for _ in range(size)]
    return rng.randint(1, size + 1), w, uniform(rng, size, 0, top), capital


def worst(rng: Random, size: int) -> Iterator[Args]:
    capital = shuffled(rng, (rng.randint(0, 2_000 * i) for i in range(size)))
    yield size * 3 // 4, 10_000, uniform(rng, size, 0, 10_000), capital
    yield size, LIMIT, [10_000] * (size // 4 + 1), [0] * (size // 4 + 1)
