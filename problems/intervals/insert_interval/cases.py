from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, require, sized
from trainer.catalog.inputs.intervals import (
    disjoint,
    each_interval,
    every_interval,
    nested,
    touching,
)

SIZES = (1, 2, 2, 3, 3, 4, 5, 6, 10, 30)
MAX_SIZE = 10_000
LIMIT = 100_000
PROPERTIES = {
    "the list is empty": lambda intervals, newInterval: not intervals,
    "no interval lies beyond the new one": lambda intervals, newInterval: all(
        start <= newInterval[1] for start, _ in intervals
    ),
    "the new interval touches an end of another": lambda intervals, newInterval: touching(
        [*intervals, newInterval]
    ),
    "one interval lies inside another": lambda intervals, newInterval: nested(
        [*intervals, newInterval]
    ),
}


def validate(intervals: list[list[int]], newInterval: list[int]) -> None:
    sized("intervals", intervals, 0, MAX_SIZE)
    each_interval("intervals", intervals, 0, LIMIT)
    each_interval("newInterval", [newInterval], 0, LIMIT)
    apart = all(before[1] < after[0] for before, after in pairwise(intervals))
    require(apart, "intervals must be sorted, and no two may share a point")


def edges() -> Iterator[Args]:
    for new in every_interval(6):
        yield [[2, 4]], new
        yield [[1, 2], [4, 5]], new
    yield from [([], [0, 0]), ([], [3, LIMIT]), ([[0, 0]], [0, 0]), ([[0, 0]], [LIMIT, LIMIT])]


def generate(rng: Random, size: int) -> Args:
    intervals = disjoint(rng, size, gap=1)
    start = rng.randint(0, intervals[-1][1] + 2)
    return intervals, [start, start + rng.randint(0, rng.choice([1, 4, 4 * size]))]


def worst(rng: Random, size: int) -> Iterator[Args]:
    intervals = [[5 * i + 1, 5 * i + 3] for i in range(size)]
    yield intervals, [0, LIMIT]
    yield intervals, [LIMIT, LIMIT]
    yield intervals, [size, 3 * size]
