from collections.abc import Iterator
from itertools import accumulate, pairwise, product
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 5, 6, 7, 8, 9, 11, 15, 24)
MAX_SIZE = 20_000
PROPERTIES = {
    "two neighbours are equal": lambda ratings: any(a == b for a, b in pairwise(ratings)),
    "the scores fall twice running": lambda ratings: any(
        a > b > c for a, b, c in zip(ratings, ratings[1:], ratings[2:])
    ),
}


def validate(ratings: list[int]) -> None:
    sized("ratings", ratings, 1, MAX_SIZE)
    each_between("ratings", ratings, 0, MAX_SIZE)


def edges() -> Iterator[Args]:
    yield from ((ratings,) for ratings in every_list((0, 1, 2), 4))
    for up, top, down in product(range(5), (1, 2), range(5)):
        yield ([*range(up), *[MAX_SIZE] * top, *reversed(range(down))],)


def generate(rng: Random, size: int) -> Args:
    steps: list[int] = []
    while len(steps) < size:
        steps += [rng.choice([-2, -1, -1, 0, 1, 1, 2])] * rng.randint(1, 4)
    heights = list(accumulate(steps[:size]))
    return (rng.choice([[h - min(heights) for h in heights], uniform(rng, size, 0, size)]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (list(range(size, 0, -1)),)
    yield (list(range(size)),)
    yield (uniform(rng, size, 0, MAX_SIZE),)
