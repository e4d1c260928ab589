from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular, require
from trainer.catalog.inputs.terrain import (
    corridor,
    count_of,
    filled_with,
    patchy,
    tiny_grids,
    zigzag,
)

Cell = tuple[int, int]

SIZES = (3, 3, 4, 4, 5, 5, 6, 8, 12)
MAX_SIZE = 100
PROPERTIES = {
    "the grid is not square": lambda cells: len(cells) != len(cells[0]),
    "there is more than one land cell": lambda cells: count_of(1, cells) > 1,
    "there is land in the first row or column": lambda cells: (
        any(cells[0]) or any(row[0] for row in cells)
    ),
    "four land cells form a square": lambda cells: any(
        {(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= land
        for land in [land_of(cells)]
        for r, c in land
    ),
}


def land_of(grid: list[list[int]]) -> set[Cell]:
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}


def cut_off(cells: set[Cell], start: Cell) -> set[Cell]:
    """Returns those of the cells that cannot be reached from the start through the others."""
    left, stack = cells - {start}, [start]
    while stack:
        r, c = stack.pop()
        near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= near
        stack += near
    return left


def lakes(land: set[Cell], rows: int, cols: int) -> set[Cell]:
    return cut_off(set(product(range(-1, rows + 1), range(-1, cols + 1))) - land, (-1, -1))


def validate(grid: list[list[int]]) -> None:
    rectangular("grid", grid, 1, 100)
    each_between("grid", (cell for row in grid for cell in row), 0, 1)
    land = land_of(grid)
    require(land and not cut_off(land, min(land)), "there must be exactly one island")
    require(not lakes(land, len(grid), len(grid[0])), "the island may have no lake")


def one_island(rng: Random, grid: list[list[int]]) -> Args:
    """Keeps one of the islands, and fills its lakes."""
    rows, cols = len(grid), len(grid[0])
    land = land_of(grid) or {(rows - 1, cols - 1)}
    land -= cut_off(land, rng.choice(sorted(land)))
    land |= lakes(land, rows, cols)
    return ([[int((r, c) in land) for c in range(cols)] for r in range(rows)],)


def edges() -> Iterator[Args]:
    for cells in tiny_grids((0, 1), 4):
        if (land := land_of(cells)) and not cut_off(land, min(land)):
            yield (cells,)
    yield ([[0, 0, 0], [0, 1, 0], [0, 0, 0]],)
    yield (filled_with(1, 1, 100),)
    yield (filled_with(1, 100, 1),)


def generate(rng: Random, size: int) -> Args:
    return one_island(rng, patchy(rng, size, 1, 0))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (filled_with(1, size, size),)
    yield (corridor(size, size, 1, 0),)
    yield one_island(rng, zigzag(size, 1, 0))
    yield ([*filled_with(0, size - 1, size), [0] * (size - 1) + [1]],)
