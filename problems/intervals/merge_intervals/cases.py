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
    # A chain whose links come in an order that lets each pass join only pairs.
    yield ([[i, i + 1] for i in sorted(range(1, 64), key=lambda i: i & -i)],)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.2:  # long chains, which hold together only by their ends
        links = ([i, i + 1] for i in range(size + 1) if i == 0 or rng.random() < 0.9)
        return (shuffled(rng, links),)
    return (arrays.intervals(rng, size, 0, LIMIT),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (shuffled(rng, ([i, i] for i in range(size))),)
    yield ([[i, i + 1] for i in reversed(range(size))],)
    yield ([[start, start + rng.randint(0, 3)] for start in uniform(rng, size, 0, LIMIT - 3)],)
    yield ([sorted(uniform(rng, 2, 0, LIMIT)) for _ in range(size)],)
