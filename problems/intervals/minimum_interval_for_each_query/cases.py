from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, arrays, each_between, sized
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.intervals import (
    each_interval,
)

SIZES = (2, 2, 3, 3, 4, 5, 6, 8, 12, 30)
MAX_SIZE = 100_000
LIMIT = 10**7
PROPERTIES = {
    "the queries are not in order": lambda intervals, queries: queries != sorted(queries),
    "a query repeats": lambda intervals, queries: len(set(queries)) < len(queries),
    "a query is the end of an interval": lambda intervals, queries: (
        not set(queries).isdisjoint(end for _, end in intervals)
    ),
}


def validate(intervals: list[list[int]], queries: list[int]) -> None:
    sized("intervals", intervals, 1, MAX_SIZE)
    each_interval("intervals", intervals, 1, LIMIT)
    sized("queries", queries, 1, MAX_SIZE)
    each_between("queries", queries, 1, LIMIT)


def edges() -> Iterator[Args]:
    for interval, query in product(([2, 2], [2, 3], [2, 4]), range(1, 6)):
        yield [interval], [query]
    yield [[1, LIMIT]], [LIMIT, 1]
    yield [[LIMIT, LIMIT], [1, 1]], [LIMIT, 2, 1]


def generate(rng: Random, size: int) -> Args:
    intervals = arrays.intervals(rng, size, 1, 1_000)
    ends = [end for interval in intervals for end in interval]
    count = rng.randint(1, size + 2)
    return intervals, [max(1, rng.choice(ends) + rng.randint(-2, 2)) for _ in range(count)]


def worst(rng: Random, size: int) -> Iterator[Args]:
    lengths = rng.choices([0, 40, 300, 5_000, LIMIT // 4], k=size)
    starts = uniform(rng, size, 1, LIMIT // 2)
    intervals = [[start, start + length + start % 9] for start, length in zip(starts, lengths)]
    yield intervals, uniform(rng, size, 1, LIMIT * 4 // 5)
    # Every interval holds one query that is asked again and again, and then all end at once.
    some = size // 10 + 1
    yield [[i, LIMIT - 1] for i in range(1, some + 1)], [*[LIMIT - 1] * some, LIMIT]
