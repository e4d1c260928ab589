from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.partitions import equal_groups, first_fit_works

SIZES = (5, 6, 7, 7, 8, 8, 9, 9, 10)
MAX_SIZE = 15
LIMIT = 10**8
PROPERTIES = {
    "the total is no multiple of 4": lambda sticks: sum(sticks) % 4 != 0,
    "a stick is longer than a quarter of the total": lambda sticks: 4 * max(sticks) > sum(sticks),
    "there are fewer than four sticks": lambda sticks: len(sticks) < 4,
}


def validate(matchsticks: list[int]) -> None:
    sized("matchsticks", matchsticks, 1, MAX_SIZE)
    each_between("matchsticks", matchsticks, 1, LIMIT)


def edges() -> Iterator[Args]:
    for count in range(1, 6):
        yield from ((list(sticks),) for sticks in combinations_with_replacement((1, 2, 4), count))
    yield from (([LIMIT] * count,) for count in (1, 4, 5, 8))
    yield ([LIMIT, LIMIT, LIMIT - 1, LIMIT - 3],)
    yield ([LIMIT, LIMIT, LIMIT, LIMIT - 1],)
    yield ([LIMIT - 1, LIMIT, 1, LIMIT, LIMIT],)
    # Filling one side with the longest sticks that can complete it spoils the rest.
    yield ([3, 8, 4, 15, 9, 1, 6, 12, 8, 22],)
    yield ([9, 5, 9, 8, 5, 6, 3, 10, 1, 21, 11],)


def generate(rng: Random, size: int) -> Args:
    side = rng.choice([8, 10, 12, 15, 20, 30, LIMIT - 9])
    sticks = equal_groups(rng, size, 4, side)
    roll = rng.random()
    if roll < 0.35:
        # It is true, but putting each stick on the first side with room does not show it.
        for _ in range(60):
            if not first_fit_works(sticks, 4):
                break
            sticks = equal_groups(rng, size, 4, min(side, 30))
    elif roll < 0.7:
        giver, taker = rng.sample(range(size), 2)
        moved = min(sticks[giver] - 1, rng.randint(1, 3))
        sticks[giver] -= moved
        sticks[taker] += moved
    elif roll < 0.8:
        sticks[-1] += rng.randint(1, 3)
    elif roll < 0.9:
        sticks = uniform(rng, size, 2, 9)
        sticks[-1] += -sum(sticks) % 4
    return (sticks,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The short sticks fit almost anywhere, and only the last ones show that there is no square.
    short = [2] * (size - 3)
    side = max(2, sum(short) - 4)
    yield ([*short, 2 * side + 2 - sum(short), side - 1, side - 1],)
    if size >= 4:
        yield (equal_groups(rng, size, 4, LIMIT),)
        yield (equal_groups(rng, size, 4, 25),)
    yield ([LIMIT - 1] * size,)
    yield ([LIMIT // 3] * (size - size % 4 or size),)
