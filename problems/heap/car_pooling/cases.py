from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise, product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import intervals

SIZES = (1, 2, 2, 3, 3, 4, 5, 6, 9, 14)
MAX_SIZE = 1_000
PROPERTIES = {
    "a group gets on where another gets off": lambda trips, capacity: (
        not {trip[1] for trip in trips}.isdisjoint(trip[2] for trip in trips)
    ),
    "the trips are in order of start": lambda trips, capacity: all(
        a[1] <= b[1] for a, b in pairwise(trips)
    ),
}


def _most_aboard(trips: list[list[int]]) -> int:
    changes = [change for n, start, end in trips for change in ((start, n), (end, -n))]
    return max(accumulate(n for _, n in sorted(changes)))


def validate(trips: list[list[int]], capacity: int) -> None:
    sized("trips", trips, 1, MAX_SIZE)
    require(all(len(trip) == 3 for trip in trips), "a trip is three numbers")
    each_between("count", (trip[0] for trip in trips), 1, 100)
    require(all(0 <= a < b <= 1_000 for _, a, b in trips), "a trip goes forward, within 0 to 1,000")
    between("capacity", capacity, 1, 100_000)


def edges() -> Iterator[Args]:
    for first, second in product(combinations(range(4), 2), repeat=2):
        yield [[2, *first], [1, *second]], 2
    for start, capacity in product((0, 999), (99, 100)):
        yield [[100, start, start + 1]], capacity


def generate(rng: Random, size: int) -> Args:
    most = rng.choice([3, 9, 100])
    trips = [[rng.randint(1, most), *span] for span in intervals(rng, size, 0, 1_000, 1)]
    return trips, max(1, _most_aboard(trips) - rng.randint(0, 1))


def worst(rng: Random, size: int) -> Iterator[Args]:
    trips = [[100, rng.randint(0, 499), rng.randint(500, 1_000)] for _ in range(size)]
    yield from ((trips, 100 * size - short) for short in (0, 1))
