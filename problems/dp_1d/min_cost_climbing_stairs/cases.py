from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 30)
MAX_SIZE = 1_000
PROPERTIES = {
    "there are two steps": lambda cost: len(cost) == 2,
    "a step is free": lambda cost: 0 in cost,
    "step 1 is cheaper than step 0": lambda cost: cost[1] < cost[0],
}


def validate(cost: list[int]) -> None:
    sized("cost", cost, 2, 1_000)
    each_between("cost", cost, 0, 999)


def edges() -> Iterator[Args]:
    return ((cost,) for cost in every_list((0, 1, 3), 3, 2))


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 0, 999),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 0, 999),)
    yield ([999] * size,)
    yield ([0] * size,)
