from collections.abc import Iterator
from itertools import combinations
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (2, 3, 4, 5, 5, 6, 6, 7, 8, 9, 12)
COUNT = 330
MAX_SIZE = 30
LIMIT = 100
PROPERTIES = {
    "the total is odd": lambda stones: sum(stones) % 2 == 1,
    "a weight repeats": lambda stones: len(set(stones)) < len(stones),
    "one stone outweighs all the others": lambda stones: 2 * max(stones) > sum(stones),
}


def validate(stones: list[int]) -> None:
    sized("stones", stones, 1, MAX_SIZE)
    each_between("stones", stones, 1, LIMIT)


def edges() -> Iterator[Args]:
    yield from ((stones,) for stones in every_list((1, 2, 5), 3))
    yield from ((stones,) for stones in ([LIMIT], [LIMIT] * 2, [LIMIT] * 3, [1, LIMIT]))
    # Equal stones must not be knocked against each other.
    for a, b in combinations((2, 3, 5, 7), 2):
        yield ([a] * b + [b] * a,)


def generate(rng: Random, size: int) -> Args:
    high = rng.choice([9, 20, 50, LIMIT])
    stones = uniform(rng, size, rng.choice([1, 1, high // 2]), high)
    if rng.random() < 0.4:
        # The last stone levels one particular division of the others.
        gap = abs(sum(rng.choice([weight, -weight]) for weight in stones[:-1]))
        stones[-1] = min(LIMIT, max(1, gap))
    return (shuffled(rng, stones),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Every weight is even and half the total is odd, so no search can stop early.
    stones = [2 * weight for weight in uniform(rng, size - 1, 1, LIMIT // 2)]
    yield ([*stones, 4 if sum(stones) % 4 else 2],)
    yield ([LIMIT] * size,)
    yield ([LIMIT] * (size - 1) + [1],)
    yield (uniform(rng, size - 1, LIMIT - 3, LIMIT),)
    yield (uniform(rng, size, 1, LIMIT),)
