from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular
from trainer.catalog.inputs.terrain import corridor, count_of, filled_with, patchy, tiny_grids

SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 8, 12)
MAX_SIZE = 50
PROPERTIES = {
    "the grid is not square": lambda cells: len(cells) != len(cells[0]),
    "there is no land": lambda cells: not count_of(1, cells),
    "there is more than one land cell": lambda cells: count_of(1, cells) > 1,
}


def validate(grid: list[list[int]]) -> None:
    rectangular("grid", grid, 1, 50)
    each_between("grid", (cell for row in grid for cell in row), 0, 1)


def edges() -> Iterator[Args]:
    return ((cells,) for cells in tiny_grids((0, 1), 4))


def generate(rng: Random, size: int) -> Args:
    return (patchy(rng, size, 1, 0),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (filled_with(1, size, size),)
    yield (corridor(size, size, 1, 0),)
    yield (patchy(rng, size, 1, 0),)
    yield ([*filled_with(0, size - 1, size), [0] * (size - 1) + [1]],)
