from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, sized
from trainer.catalog.inputs.arrays import every_list, shuffled
from trainer.catalog.inputs.intervals import (
    disjoint,
    each_interval,
    every_interval,
    touching,
)

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 40)
MAX_SIZE = 10_000
LATEST = 10**6
PROPERTIES = {
    "there are no meetings": lambda intervals: not intervals,
    "the meetings are not in order": lambda intervals: intervals != sorted(intervals),
    "one meeting starts as another ends": lambda intervals: touching(intervals),
}


def validate(intervals: list[list[int]]) -> None:
    sized("intervals", intervals, 0, MAX_SIZE)
    each_interval("intervals", intervals, 0, LATEST, shortest=1)


def edges() -> Iterator[Args]:
    for intervals in every_list(every_interval(3, shortest=1), 2, 0):
        yield (intervals,)
    yield ([[LATEST - 1, LATEST], [0, LATEST - 1]],)
    yield ([[LATEST - 1, LATEST], [0, LATEST]],)


def generate(rng: Random, size: int) -> Args:
    intervals = disjoint(rng, size, gap=0, shortest=1)
    if rng.random() < 0.7:
        i = rng.randrange(size - 1)
        intervals[i][1] = intervals[i + 1][0] + rng.choice([0, 1, 1, 1, 9])
    elif rng.random() < 0.3:  # the only clash is a meeting that is listed twice
        intervals.append(list(rng.choice(intervals)))
    return (shuffled(rng, intervals),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for clash in (0, 0, 0, 0, 1):
        times = sorted(rng.sample(range(LATEST), size + 1))
        intervals = [[start, end] for start, end in pairwise(times)]
        intervals[-2][1] += clash
        yield (shuffled(rng, intervals[:-2]) + intervals[-2:],)
