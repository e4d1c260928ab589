from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, arrays, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform
from trainer.catalog.inputs.intervals import (
    each_interval,
    every_interval,
    nested,
    touching,
)

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 40)
MAX_SIZE = 10_000
LIMIT = 10_000
PROPERTIES = {
    "the intervals are not in order": lambda intervals: intervals != sorted(intervals),
    "one interval starts where another ends": lambda intervals: touching(intervals),
    "one interval lies inside another": lambda intervals: nested(intervals),
    "an interval is a single point": lambda intervals: any(
        start == end for start, end in intervals
    ),
}


def validate(intervals: list[list[int]]) -> None:
    sized("intervals", intervals, 1, MAX_SIZE)
    each_interval("intervals", intervals, 0, LIMIT)


def edges() -> Iterator[Args]:
    for intervals in every_list(every_interval(2), 2):
        yield (intervals,)
    yield ([[1, 2], [4, 5], [7, 8], [0, LIMIT]],)
    yield ([[LIMIT, LIMIT], [0, 0]],)


def generate(rng: Random, size: int) -> Args:
    return (arrays.intervals(rng, size, 0, LIMIT),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (shuffled(rng, ([i, i] for i in range(size))),)
    yield ([[i, i + 1] for i in reversed(range(size))],)
    yield ([[start, start + rng.randint(0, 3)] for start in uniform(rng, size, 0, LIMIT - 3)],)
    yield ([sorted(uniform(rng, 2, 0, LIMIT)) for _ in range(size)],)
