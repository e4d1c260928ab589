from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular
from trainer.catalog.inputs.grids import grid
from trainer.catalog.inputs.terrain import (
    corridor,
    count_of,
    filled_with,
    roomy_shape,
    tiny_grids,
    zigzag,
)

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 10)
MAX_SIZE = 10
PROPERTIES = {
    "no orange is fresh": lambda cells: not count_of(1, cells),
    "no orange is rotten": lambda cells: not count_of(2, cells),
    "several oranges start rotten": lambda cells: count_of(2, cells) > 1,
}


def validate(grid: list[list[int]]) -> None:
    rectangular("grid", grid, 1, 10)
    each_between("grid", (cell for row in grid for cell in row), 0, 2)


def edges() -> Iterator[Args]:
    return ((cells,) for cells in tiny_grids((0, 1, 2), 3))


def generate(rng: Random, size: int) -> Args:
    rows, cols = roomy_shape(rng, size)
    cells = grid(rng, rows, cols, (0, 1), (rng.choice([0, 1, 2, 4]), 8))
    for _ in range(rng.choice([1, 1, 2, 3, size])):
        cells[rng.randrange(rows)][rng.randrange(cols)] = 2
    return (cells,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for cells in (corridor(size, size, 1, 0), filled_with(1, size, size)):
        cells[0][0] = 2
        yield (cells,)
    yield (filled_with(1, size, size),)
    cells = zigzag(size, 1, 0)
    cells[0][0] = 2
    yield (cells,)
