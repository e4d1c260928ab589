from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from trainer.catalog.inputs import Args, between, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.intervals import Intervals, each_interval, touching

SIZES = (3, 4, 5, 5, 6, 7, 8, 9, 11, 14, 30)
COUNT = 600
MAX_SIZE = 100_000
LATEST = 500_000
PROPERTIES = {
    "the meetings are not in order": lambda n, meetings: meetings != sorted(meetings),
    "one meeting is due as another is due to end": lambda n, meetings: touching(meetings),
    "there are more than two rooms": lambda n, meetings: n > 2,
    "the lengths add up to 2³¹ or more": lambda n, meetings: (
        sum(end - start for start, end in meetings) >= 2**31
    ),
}


def validate(n: int, meetings: Intervals) -> None:
    between("n", n, 1, 100)
    sized("meetings", meetings, 1, MAX_SIZE)
    each_interval("meetings", meetings, 0, LATEST, shortest=1)
    starts = {start for start, _ in meetings}
    require(len(starts) == len(meetings), "no two meetings may have the same start")


def edges() -> Iterator[Args]:
    yield from product((1, 2, 100), ([[0, 1]], [[1, 2], [0, 3]]))
    for starts, lengths in product(combinations(range(4), 3), product((1, 2, 4), repeat=3)):
        yield 2, [[start, start + length] for start, length in zip(starts, lengths)]
    yield 2, [[0, LATEST], [LATEST - 1, LATEST], [1, 2]]
    # Only the last room is ever used twice.
    yield 100, [[start, 200] for start in range(99)] + [[99, 100], [100, 101]]


def generate(rng: Random, size: int) -> Args:
    n = rng.randint(2, min(6, size // 2 + 1))
    starts = sorted(rng.sample(range(size * rng.choice([1, 2, 2, 3]) + 1), size))
    longest = n * rng.choice([2, 3, 5])
    meetings = [[start, start + rng.randint(1, longest)] for start in starts]
    if rng.random() < 0.5:
        # A long first meeting keeps room 0 from winning so often.
        meetings[0][1] += rng.randint(1, longest)
    return n, shuffled(rng, meetings) if rng.random() < 0.7 else meetings


def _long(rng: Random, count: int) -> Intervals:
    """Nearly all of these wait, and some 4,500 in one room take its clock past 32 bits."""
    return [[start, LATEST - rng.randrange(start + 1)] for start in shuffled(rng, range(count))]


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield min(100, size // 4), _long(rng, size)
    for n in (3, 4, 5):
        yield n, _long(rng, n * (size // 20 + 1))
    # Rooms keep falling free, so few meetings wait.
    starts = rng.sample(range(size), size // 20 + 1)
    yield 100, [[0, LATEST], *([start + 1, start + rng.randint(2, 3_000)] for start in starts)]
