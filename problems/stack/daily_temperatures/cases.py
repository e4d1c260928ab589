from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 25, 80)
MAX_SIZE = 100_000
PROPERTIES = {
    "a temperature repeats": lambda readings: len(set(readings)) < len(readings),
    "the last day is the warmest": lambda readings: readings[-1] == max(readings),
    "a temperature is 100": lambda readings: 100 in readings,
}


def validate(readings: list[int]) -> None:
    sized("temperatures", readings, 1, 100_000)
    each_between("temperatures", readings, 30, 100)


def edges() -> Iterator[Args]:
    for readings in (*every_list((30, 99, 100), 3), [*range(30, 101)], [*range(99, 29, -1), 100]):
        yield (readings,)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 30, 100),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([*sorted(uniform(rng, size - 1, 30, 99), reverse=True), 100],)
    yield ([55] * (size // 2),)
    yield ([99, 98] * (size // 4) + [100],)
    yield (uniform(rng, size // 4 + 1, 30, 100),)
