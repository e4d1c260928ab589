from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, rectangular, require
from trainer.catalog.inputs.calls import script
from trainer.catalog.inputs.grids import grid, shape

Region = tuple[int, int, int, int]

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 5, 7, 12)
COUNT = 200
MAX_SIZE = 200
LIMIT = 10_000
PROPERTIES = {
    "a rectangle touches the top or the left edge": lambda calls, arguments: any(
        0 in region[:2] for region in arguments[1:]
    ),
    "a rectangle touches neither the top nor the left edge": lambda calls, arguments: any(
        0 not in region[:2] for region in arguments[1:]
    ),
    "the grid is not square": lambda calls, arguments: (
        len(arguments[0][0]) != len(arguments[0][0][0])
    ),
}


def _queries(matrix: list[list[int]], regions: Iterable[Region]) -> Args:
    return script([("NumMatrix", matrix), *(("sumRegion", *region) for region in regions)])


def _every_region(rows: int, cols: int) -> list[Region]:
    down, across = (combinations_with_replacement(range(side), 2) for side in (rows, cols))
    return [(top, left, bottom, right) for (top, bottom), (left, right) in product(down, across)]


def validate(calls: list[str], arguments: Args) -> None:
    (matrix,), *regions = arguments
    between("the number of calls", len(regions), 0, 10_000)
    rectangular("matrix", matrix, 1, MAX_SIZE)
    each_between("matrix", (value for row in matrix for value in row), -LIMIT, LIMIT)
    for row1, col1, row2, col2 in regions:
        require(0 <= row1 <= row2 < len(matrix), "row1 and row2 must be rows, in order")
        require(0 <= col1 <= col2 < len(matrix[0]), "col1 and col2 must be columns, in order")


def edges() -> Iterator[Args]:
    for value in (0, LIMIT, -LIMIT):
        yield _queries([[value]], [(0, 0, 0, 0)] * 2)
    for rows, cols in product((1, 2, 3), repeat=2):
        matrix = [[2 ** (r * cols + c) for c in range(cols)] for r in range(rows)]
        yield _queries(matrix, _every_region(rows, cols))
    for region in _every_region(2, 2):
        yield _queries([[1, 2], [4, 8]], [region])


def generate(rng: Random, size: int) -> Args:
    rows, cols = shape(rng, size)
    values = rng.choice([range(-1, 2), range(1, 10), range(-9, 10), range(-LIMIT, LIMIT + 1)])
    regions = []
    for _ in range(rng.randint(1, 2 * size)):
        top, bottom = sorted(rng.choices(range(rows), k=2))
        left, right = sorted(rng.choices(range(cols), k=2))
        regions.append((top, left, bottom, right))
    return _queries(grid(rng, rows, cols, values), regions)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The rectangles are large, and few of them repeat.
    last, margins = size - 1, grid(rng, size * size // 4, 4, range(size // 10 + 1))
    regions = [(top, left, last - below, last - beside) for top, left, below, beside in margins]
    values = range(-LIMIT, LIMIT + 1)
    yield _queries(grid(rng, size, size, values), regions)
    yield _queries([[LIMIT] * size for _ in range(size)], [(0, 0, last, last), *regions[:size]])
    yield _queries(grid(rng, 1, size, values), [(0, c // 2, 0, c) for c in range(size)])
    yield _queries(grid(rng, size, 1, values), [(r // 2, 0, r, 0) for r in range(size)])
