from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (*range(2, 11), 16, 35)
MAX_SIZE = 10_000
PROPERTIES = {
    "two points are equally far": lambda points, k: len(set(_squares(points))) < len(points),
    "a point is listed twice": lambda points, k: len(set(map(tuple, points))) < len(points),
    "every point is wanted": lambda points, k: k == len(points),
}


def _squares(points: list[list[int]]) -> list[int]:
    return sorted(x * x + y * y for x, y in points)


def _clean_cuts(points: list[list[int]]) -> list[int]:
    """Each k that splits no tie."""
    pairs = enumerate(pairwise(_squares(points)), 1)
    return [*(k for k, (near, far) in pairs if near < far), len(points)]


def validate(points: list[list[int]], k: int) -> None:
    sized("points", points, 1, 10_000)
    require(all(len(point) == 2 for point in points), "each point must have two coordinates")
    each_between("points", [value for point in points for value in point], -10_000, 10_000)
    between("k", k, 1, len(points))
    require(k in _clean_cuts(points), "there must be no tie for the last place")


def edges() -> Iterator[Args]:
    for points in every_list(([0, 0], [0, -3], [2, 2]), 3):
        for k in _clean_cuts(points):
            yield points, k
    # Too close for a rounded or a single-precision root to tell apart.
    for pair in ([[10_000, 1], [10_000, 0]], [[-10_000, 9_998], [9_999, -9_999]]):
        yield pair, 1
        yield pair[::-1], 1
    yield [[10_000, 10_000], [-10_000, -10_000]], 2


def generate(rng: Random, size: int) -> Args:
    reach = rng.choice([2, 5, 9, 10_000])
    points = [uniform(rng, 2, -reach, reach) for _ in range(size)]
    if rng.random() < 0.2:  # far away, and all nearly equally far
        far = rng.randint(100, 9_999)
        points = [shuffled(rng, (rng.choice([far, -far]), rng.randint(-5, 5))) for _ in points]
    elif rng.random() < 0.2:  # the same beside a diagonal, where the roots differ least
        far, steps = rng.randint(5_000, 9_990), uniform(rng, size, -3, 3)
        points = [[far + step, -far + step] for step in steps]
    return points, rng.choice(_clean_cuts(points))


def worst(rng: Random, size: int) -> Iterator[Args]:
    points = [uniform(rng, 2, -10_000, 10_000) for _ in range(size)]
    cuts = _clean_cuts(points)
    yield points, cuts[len(cuts) * 9 // 10]
    yield points, cuts[len(cuts) // 10]
