from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (1, 2, 2, 3, 3, 4, 5, 7, 12, 40)
MAX_SIZE = 10_000
LIMIT = 10**9
PROPERTIES = {
    "there is just one hour for each pile": lambda piles, h: h == len(piles),
    "a speed of 1 is enough": lambda piles, h: h >= sum(piles),
    "a pile has more than a million bananas": lambda piles, h: max(piles) > 10**6,
}


def validate(piles: list[int], h: int) -> None:
    sized("piles", piles, 1, MAX_SIZE)
    each_between("piles", piles, 1, LIMIT)
    between("h", h, len(piles), LIMIT)


def edges() -> Iterator[Args]:
    for piles in every_list((1, 2, 5), 2):
        for h in range(len(piles), sum(piles) + 2):
            yield piles, h
    for h in (1, 2, LIMIT - 1, LIMIT):
        yield [LIMIT], h
    yield [LIMIT] * 3, LIMIT
    yield [1], LIMIT
    # The answer is tiny, and just below it the hours no longer fit in 32 bits.
    for count, pile in product((3, 4, 5), range(LIMIT * 72 // 100, LIMIT, LIMIT // 25)):
        yield [pile] * count, LIMIT


def generate(rng: Random, size: int) -> Args:
    piles = uniform(rng, size, 1, rng.choice([6, 15, 40, 1_000, LIMIT if size > 3 else 99]))
    speed = rng.randint(1, max(piles) // rng.choice([1, 1, 3, 10]) + 1)
    hours = sum((pile + speed - 1) // speed for pile in piles) + rng.choice([-1, 0, 0, 1])
    return piles, min(LIMIT, max(size, hours))


def worst(rng: Random, size: int) -> Iterator[Args]:
    piles = uniform(rng, size, 1, LIMIT)
    yield piles, 2 * size
    yield piles, LIMIT
    yield [1] * (size - 1) + [LIMIT], size
