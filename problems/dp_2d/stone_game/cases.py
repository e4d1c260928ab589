from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 4, 4, 4, 6, 6, 6, 8, 10, 16)
MAX_SIZE = 500
LIMIT = 500
ALWAYS = True
PROPERTIES = {
    "there are just two piles": lambda piles: len(piles) == 2,
    "the largest pile is at neither end": lambda piles: max(piles) > max(piles[0], piles[-1]),
    "the piles at odd indices hold more": lambda piles: sum(piles[1::2]) > sum(piles[::2]),
}


def validate(piles: list[int]) -> None:
    sized("piles", piles, 2, MAX_SIZE)
    each_between("piles", piles, 1, LIMIT)
    require(len(piles) % 2 == 0, "the number of piles must be even")
    require(sum(piles) % 2 == 1, "the total of piles must be odd")


def _odd_total(rng: Random, piles: list[int]) -> list[int]:
    if sum(piles) % 2 == 0:
        i = rng.randrange(len(piles))
        piles[i] += 1 if piles[i] == 1 else -1
    return piles


def edges() -> Iterator[Args]:
    for piles in every_list((1, 2, 5), 4):
        if len(piles) % 2 == 0 and sum(piles) % 2 == 1:
            yield (piles,)
    yield from (([1, LIMIT],), ([LIMIT, LIMIT - 1],))


def generate(rng: Random, size: int) -> Args:
    high = rng.choice([3, 9, 20, LIMIT])
    if rng.random() < 0.3:
        # The second player can copy every move, and loses by a single stone.
        half = uniform(rng, size // 2, 1, high)
        return (_odd_total(rng, half + half[::-1]),)
    return (_odd_total(rng, uniform(rng, size, 1, high)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    count = size - size % 2
    yield (_odd_total(rng, uniform(rng, count, 1, LIMIT)),)
    yield (_odd_total(rng, [LIMIT] * count),)
