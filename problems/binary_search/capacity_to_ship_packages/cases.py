from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 50_000
PROPERTIES = {
    "there is one day": lambda weights, days: days == 1,
    "there is a day for each parcel": lambda weights, days: days == len(weights),
}


def validate(weights: list[int], days: int) -> None:
    sized("weights", weights, 1, MAX_SIZE)
    each_between("weights", weights, 1, 500)
    between("days", days, 1, len(weights))


def edges() -> Iterator[Args]:
    for weights in every_list((1, 2, 5), 3):
        yield from ((weights, days) for days in range(1, len(weights) + 1))


def generate(rng: Random, size: int) -> Args:
    weights = uniform(rng, size, 1, rng.choice([3, 9, 30, 500]))
    return weights, rng.randint(1, rng.choice([size, size // 2]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size, 1, 500), 3
    yield [500] * size, 1
    yield uniform(rng, size // 4 + 1, 1, 500), size // 40 + 1
