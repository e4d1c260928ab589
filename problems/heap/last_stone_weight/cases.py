from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (*range(2, 10), 14, 22)
MAX_SIZE = 30
PROPERTIES = {
    "two stones weigh the same": lambda stones: len(set(stones)) < len(stones),
    "there is one stone": lambda stones: len(stones) == 1,
    "the heaviest stone is not first": lambda stones: stones[0] < max(stones),
}


def validate(stones: list[int]) -> None:
    sized("stones", stones, 1, 30)
    each_between("stones", stones, 1, 1_000)


def edges() -> Iterator[Args]:
    for stones in every_list((1, 2, 5), 3):
        yield (stones,)
    yield ([1_000],)


def generate(rng: Random, size: int) -> Args:
    return (uniform(rng, size, 1, rng.choice([4, 12, 60, 1_000])),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 1, 1_000),)
    yield ([1] * (size - 1) + [1_000],)
    yield ([1_000] * size,)
