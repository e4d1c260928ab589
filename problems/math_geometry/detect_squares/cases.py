from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require
from trainer.catalog.inputs.arrays import shuffled, uniform
from trainer.catalog.inputs.calls import script

SIZES = (4, 5, 6, 7, 8, 10, 12, 16, 24, 40)
COUNT = 80
"""Few, because a solution may well allocate a million cells for each."""
MAX_SIZE = 3000
PROPERTIES = {
    "a point is added twice": lambda calls, arguments: (
        len(_points("add", calls, arguments)) < calls.count("add")
    ),
    "a counted point is also added": lambda calls, arguments: (
        _points("add", calls, arguments) & _points("count", calls, arguments)
    ),
}


def _points(
    method: str, calls: list[str], arguments: list[list[list[int]]]
) -> set[tuple[int, ...]]:
    return {tuple(given[0]) for call, given in zip(calls, arguments) if call == method}


def validate(calls: list[str], arguments: list[list[list[int]]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 3000)
    for (point,) in arguments[1:]:
        require(len(point) == 2, "a point must have two coordinates")
        each_between("point", point, 0, 1000)


def _script(added: list[list[int]], counted: list[list[int]]) -> Args:
    return script(
        [
            ("DetectSquares",),
            *(("add", point) for point in added),
            *(("count", point) for point in counted),
        ]
    )


def edges() -> Iterator[Args]:
    for copies in range(4):
        yield _script([[2, 2]] * copies, [[2, 2]])
    for width, height in ((1, 1), (1000, 1000), (1, 2), (2, 1)):
        corners = [[x, y] for x in (0, width) for y in (0, height)]
        for corner in corners:
            yield _script([other for other in corners if other != corner], [corner])
    yield _script([[1, 0], [2, 1], [1, 2]], [[0, 1]])
    # A corner is missing, and a point is there that a careless key would take for it.
    for corner, twin in (([5, 1000], [6, 0]), ([1000, 5], [0, 6]), ([1, 11], [11, 1])):
        x, y = corner
        yield _script([twin, [x - 1, y], [x - 1, y - 1]], [[x, y - 1]])
        yield _script([twin, [x - 1, y], [x, y - 1]], [[x - 1, y - 1]])
    # A corner at -1 would make a square, and a negative index finds one at the far side.
    for far in (1000, 999):
        yield _script([[0, 1], [far, 0], [far, 1]], [[0, 0]])
        yield _script([[1, 0], [0, far], [1, far]], [[0, 0]])


def generate(rng: Random, size: int) -> Args:
    """Points of a small lattice, most of them corners of a planted square or rectangle."""
    step, side = rng.choice([1, 1, 3, 250]), rng.randint(1, 4)
    left, low = (rng.choice([0, min(8, 1000 - side * step), 1000 - side * step]) for _ in "xy")
    calls: list[tuple[str, list[int]]] = []
    while len(calls) < size:
        width = rng.randint(1, side)
        height = rng.choice([width, width, rng.randint(1, side)])
        x, y = rng.randint(0, side - width), rng.randint(0, side - height)
        *others, last = shuffled(
            rng,
            ([left + a * step, low + b * step] for a in (x, x + width) for b in (y, y + height)),
        )
        calls += [
            ("add", point) for point in others + rng.choices([*others, last], k=rng.randint(0, 2))
        ]
        calls += [("count", point) for point in (last, others[0])[: rng.randint(1, 2)]]
    return script([("DetectSquares",), *calls])


def worst(rng: Random, size: int) -> Iterator[Args]:
    points = [uniform(rng, 2, 0, int(size**0.5) // 2) for _ in range(size)]
    yield _script(points[size // 5 :], points[: size // 5])
    yield _script([[0, 1000], [1000, 0], [1000, 1000]] * ((size - 1) // 3), [[0, 0]])
