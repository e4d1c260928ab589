from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 40)
MAX_SIZE = 10_000
LIMIT = 1_000
PROPERTIES = {
    "the first asteroid flies left": lambda asteroids: asteroids[0] < 0,
    "two of the same size fly toward each other": lambda asteroids: any(
        -value in asteroids[i:] for i, value in enumerate(asteroids) if value > 0
    ),
    "two neighbours fly apart": lambda asteroids: any(a < 0 < b for a, b in pairwise(asteroids)),
}


def validate(asteroids: list[int]) -> None:
    sized("asteroids", asteroids, 2, MAX_SIZE)
    each_between("asteroids", asteroids, -LIMIT, LIMIT)
    require(0 not in asteroids, "no asteroid may be 0")


def edges() -> Iterator[Args]:
    for asteroids in every_list((1, -1, 2, -2), 3, 2):
        yield (asteroids,)
    for asteroids in every_list((LIMIT, -LIMIT, 1 - LIMIT), 2, 2):
        yield (asteroids,)


def generate(rng: Random, size: int) -> Args:
    sizes = rng.choice(
        [range(1, 4), range(1, 10), range(1, LIMIT + 1), range(LIMIT - 2, LIMIT + 1)]
    )
    asteroids = [value * rng.choice([1, -1]) for value in rng.choices(sizes, k=size)]
    if rng.random() < 0.3:  # Two groups fly head on, after the first asteroid.
        asteroids[1:] = sorted(asteroids[1:], key=lambda value: value < 0)
    return (asteroids,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Searching anew for each collision is a fair answer, so the long chains are not of full size.
    yield ([*uniform(rng, max(1, size // 4), 1, LIMIT - 1), -LIMIT],)
    chain = uniform(rng, max(1, size // 8), 1, LIMIT)
    yield (chain + [-value for value in reversed(chain)],)
    yield ([value * rng.choice([1, -1]) for value in uniform(rng, size, 1, LIMIT)],)
    yield (uniform(rng, size // 2, -LIMIT, -1) + uniform(rng, size // 2, 1, LIMIT),)
