from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import Args, distinct, each_between, require, sized

SIZES = (2, 3, 4, 4, 5, 5, 6, 7, 9, 14, 25)
MAX_SIZE = 1_000
FAR = 1_000_000
PROPERTIES = {
    "a coordinate is negative": lambda points: min(map(min, points)) < 0,
    "there are more than two points": lambda points: len(points) > 2,
    "there is one point": lambda points: len(points) == 1,
}


def validate(points: list[list[int]]) -> None:
    sized("points", points, 1, 1_000)
    require(all(len(point) == 2 for point in points), "each point needs two coordinates")
    each_between("points", (value for point in points for value in point), -FAR, FAR)
    distinct("points", points)


def scattered(rng: Random, count: int, reach: int) -> list[list[int]]:
    side = 2 * reach + 1
    return [
        [spot // side - reach, spot % side - reach] for spot in rng.sample(range(side**2), count)
    ]


def edges() -> Iterator[Args]:
    yield ([[0, 0]],)
    yield ([[-FAR, -FAR], [FAR, FAR]],)
    yield ([[x, y] for x in (-FAR, FAR) for y in (-FAR, FAR)],)
    for order in permutations((0, 1, 10, 11)):
        yield ([[x, 0] for x in order],)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.2:
        # Different points that share a key, when their coordinates are packed or joined.
        base = rng.choice([10, 1_000, 2**16, FAR])
        values = rng.choice([(-base, -1, 0, 1, base), (1, 2, 11, 12, 21)])
        return (rng.sample([[x, y] for x in values for y in values], size),)
    return (scattered(rng, size, rng.choice([3, 10, 10, 100, FAR])),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (scattered(rng, size, FAR),)
    yield ([[i % 12, i // 12] for i in range(size // 7)],)
    # Far-off towns: no cable between two of them is among any point's shortest.
    corners = ((-FAR // 2, 0), (FAR // 2, 0), (0, FAR // 2))
    yield ([[x + a, y + b] for x, y in corners for a, b in scattered(rng, size // 16 + 1, 50)],)
