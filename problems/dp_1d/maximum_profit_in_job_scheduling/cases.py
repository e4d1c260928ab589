from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import intervals, shuffled, uniform

SIZES = (2, 3, 4, 4, 5, 6, 7, 9, 14, 30)
MAX_SIZE = 50_000
LAST = 10**9
PROPERTIES = {
    "a job starts as another ends": lambda starts, ends, _: bool(set(starts) & set(ends)),
    "two jobs end together": lambda starts, ends, _: len(set(ends)) < len(ends),
    "the jobs are not sorted by start": lambda starts, ends, _: starts != sorted(starts),
}


def validate(startTime: list[int], endTime: list[int], profit: list[int]) -> None:
    sized("startTime", startTime, 1, 50_000)
    require(len(startTime) == len(endTime) == len(profit), "the lists must be equally long")
    each_between("the times", startTime + endTime, 1, LAST)
    require(all(a < b for a, b in zip(startTime, endTime)), "each job must end after it starts")
    each_between("profit", profit, 1, 10_000)


def edges() -> Iterator[Args]:
    yield [1], [LAST], [10_000]
    for (a, b), (c, d) in product(combinations(range(1, 5), 2), repeat=2):
        yield [a, c], [b, d], [2, 3]


def generate(rng: Random, size: int) -> Args:
    starts, ends = map(list, zip(*intervals(rng, size, 1, LAST, shortest=1)))
    return starts, ends, uniform(rng, size, 1, rng.choice([4, 20, 10_000]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    starts = uniform(rng, size, 1, LAST // 2)
    yield (
        starts,
        [start + rng.randint(1, LAST // 2) for start in starts],
        uniform(rng, size, 1, 10_000),
    )
    starts = shuffled(rng, range(1, size // 5 + 1))
    yield starts, [start + 1 for start in starts], [10_000] * len(starts)
    # Half the jobs end at the very moment that all the others start.
    starts = [1, 2] * (size // 8)
    yield starts, [start + 1 for start in starts], uniform(rng, len(starts), 1, 10_000)
