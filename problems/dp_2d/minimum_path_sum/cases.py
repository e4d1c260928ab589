from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular
from trainer.catalog.inputs.grids import every_grid, grid, shape

SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 8, 12)
MAX_SIZE = 200
LIMIT = 200
PROPERTIES = {
    "the grid is a single row or column": lambda cells: min(len(cells), len(cells[0])) == 1,
    "the grid is not square": lambda cells: len(cells) != len(cells[0]),
    "a toll is 0": lambda cells: any(0 in row for row in cells),
}


def validate(cells: list[list[int]]) -> None:
    rectangular("grid", cells, 1, MAX_SIZE)
    each_between("grid", (toll for row in cells for toll in row), 0, LIMIT)


def edges() -> Iterator[Args]:
    for rows, cols in ((1, 1), (1, 2), (2, 1), (2, 2)):
        yield from ((cells,) for cells in every_grid((0, 1, LIMIT), rows, cols))
    # The cheapest way through would need a move to the left, and then a move up.
    winding = [[1, 1, 1], [9, 9, 1], [1, 1, 1], [1, 9, 9], [1, 1, 1]]
    yield (winding,)
    yield ([list(column) for column in zip(*winding)],)


def generate(rng: Random, size: int) -> Args:
    rows, cols = shape(rng, size) if rng.random() < 0.6 else (size, size + rng.randint(-1, 1))
    tolls = rng.choice([range(3), range(10), range(1, 10), (0, 0, 9), range(LIMIT + 1)])
    return (grid(rng, rows, cols, tolls),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (grid(rng, size, size, range(LIMIT + 1)),)
    yield (grid(rng, size, size, (LIMIT,)),)
    yield (grid(rng, size // 2, size // 2, (0,)),)
    yield (grid(rng, 1, size, range(LIMIT + 1)),)
    yield (grid(rng, size, 1, range(LIMIT + 1)),)
