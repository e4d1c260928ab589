from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, arrays, sized
from trainer.catalog.inputs.arrays import every_list, shuffled
from trainer.catalog.inputs.intervals import (
    each_interval,
    every_interval,
    nested,
    touching,
)

SIZES = (3, 3, 4, 4, 5, 6, 7, 9, 14, 40)
MAX_SIZE = 10_000
LATEST = 10**6
PROPERTIES = {
    "the meetings are not in order": lambda intervals: intervals != sorted(intervals),
    "one meeting starts as another ends": lambda intervals: touching(intervals),
    "one meeting lies within another": lambda intervals: nested(intervals),
}


def validate(intervals: list[list[int]]) -> None:
    sized("intervals", intervals, 1, MAX_SIZE)
    each_interval("intervals", intervals, 0, LATEST, shortest=1)


def edges() -> Iterator[Args]:
    for intervals in every_list(every_interval(3, shortest=1), 2):
        yield (intervals,)
    yield ([[0, LATEST], [LATEST - 1, LATEST], [0, 1]],)


def generate(rng: Random, size: int) -> Args:
    # Times stay small here, so that a table over all of time is not punished for each tiny input.
    return (arrays.intervals(rng, size, 0, 1_000, shortest=1),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([[i, LATEST - i] for i in shuffled(rng, range(size))],)
    yield ([sorted(rng.sample(range(LATEST + 1), 2)) for _ in range(size)],)
    yield ([[i, i + size // 2] for i in shuffled(rng, range(size))],)
    yield ([[i, i + 1] for i in reversed(range(size))],)
    yield ([[5, 6] for _ in range(size)],)
