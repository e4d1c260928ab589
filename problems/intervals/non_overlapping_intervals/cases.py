from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, arrays, sized
from trainer.catalog.inputs.arrays import every_list, uniform
from trainer.catalog.inputs.intervals import (
    each_interval,
    every_interval,
    nested,
    touching,
)

SIZES = (3, 3, 4, 4, 5, 6, 7, 9, 14, 40)
MAX_SIZE = 100_000
LIMIT = 50_000
PROPERTIES = {
    "one interval starts where another ends": lambda intervals: touching(intervals),
    "one interval lies inside another": lambda intervals: nested(intervals),
    "a start is negative": lambda intervals: min(intervals)[0] < 0,
}


def validate(intervals: list[list[int]]) -> None:
    sized("intervals", intervals, 1, MAX_SIZE)
    each_interval("intervals", intervals, -LIMIT, LIMIT, shortest=1)


def edges() -> Iterator[Args]:
    for intervals in every_list(every_interval(3, shortest=1), 2):
        yield (intervals,)
    yield ([[-LIMIT, 1 - LIMIT], [LIMIT - 1, LIMIT], [-LIMIT, LIMIT]],)
    # Keeping the shortest fails on the first; keeping the least overlapped, on the second.
    yield ([[0, 5], [4, 6], [5, 10]],)
    yield ([[0, 2], [2, 4], [4, 6], [6, 8], [3, 5], *[[1, 3], [5, 7]] * 3],)


def generate(rng: Random, size: int) -> Args:
    return (arrays.intervals(rng, size, -LIMIT, LIMIT, shortest=1),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Two ordered stretches sort quickly, which leaves time for a memoised search.
    starts = sorted(uniform(rng, size, -LIMIT, LIMIT - 8))
    starts = starts[size // 2 :] + starts[: size // 2]
    yield ([[start, start + length] for start, length in zip(starts, uniform(rng, size, 1, 8))],)
    yield ([[-i, i] for i in range(1, size // 20 + 2)],)
