from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 24)
MAX_SIZE = 100
LIMIT = 10_000
PROPERTIES = {
    "the first move can take every pile": lambda piles: len(piles) <= 2,
    "there are more than six piles": lambda piles: len(piles) > 6,
    "one pile holds most of the stones": lambda piles: 2 * max(piles) > sum(piles),
}


def validate(piles: list[int]) -> None:
    sized("piles", piles, 1, MAX_SIZE)
    each_between("piles", piles, 1, LIMIT)


def edges() -> Iterator[Args]:
    yield from ((piles,) for piles in every_list((1, 5), 4))
    yield ([LIMIT],)
    for count in range(2, 16):
        yield ([1] * count,)
        yield ([1] * count + [LIMIT],)


def generate(rng: Random, size: int) -> Args:
    piles = uniform(rng, size, 1, rng.choice([3, 9, 9, 50, LIMIT]))
    if rng.random() < 0.3:
        # The game turns on who can reach one large pile.
        piles[rng.randrange(size // 2, size)] = rng.choice([99, LIMIT])
    elif rng.random() < 0.3:
        piles.sort(reverse=rng.random() < 0.5)
    return (piles,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 1, LIMIT),)
    yield ([LIMIT] * size,)
    yield (sorted(uniform(rng, size - 1, 1, LIMIT)),)
    # With the large piles first, the players take many at once, and m grows far.
    for _ in range(2):
        yield (sorted(uniform(rng, size, 1, LIMIT), reverse=True),)
    yield ([LIMIT] * (size - size // 4) + [1] * (size // 4),)
