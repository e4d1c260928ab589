from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular
from trainer.catalog.inputs.grids import every_grid, grid
from trainer.catalog.inputs.terrain import corridor, filled_with, roomy_shape, tiny_grids

SIZES = (2, 3, 3, 3, 4, 4, 5, 5, 6, 8)
MAX_SIZE = 100
LIMIT = 10**6
PROPERTIES = {
    "the grid is not square": lambda cells: len(cells) != len(cells[0]),
    "the grid is a single row or column": lambda cells: min(len(cells), len(cells[0])) == 1,
    "all the heights are equal": lambda cells: len({h for row in cells for h in row}) == 1,
}


def validate(heights: list[list[int]]) -> None:
    rectangular("heights", heights, 1, 100)
    each_between("heights", (height for row in heights for height in row), 1, LIMIT)


def valley(rng: Random, rows: int, cols: int, roughness: int, top: int) -> list[list[int]]:
    """Makes a winding passage between walls, which often forces the route to turn back."""
    return [
        [rng.randint(1, roughness) if low else rng.randint(top // 2, top) for low in row]
        for row in corridor(rows, cols, True, False)
    ]


def edges() -> Iterator[Args]:
    yield from ((cells,) for cells in tiny_grids((1, LIMIT), 3))
    yield from ((cells,) for cells in every_grid((2, 5), 2, 2))
    yield (filled_with(7, 3, 4),)


def generate(rng: Random, size: int) -> Args:
    if size >= 5 and rng.random() < 0.45:
        cells = valley(rng, size, rng.randint(2, size), rng.choice([1, 3, 8]), 30)
        return (rng.choice([cells, [list(column) for column in zip(*cells)]]),)
    top = rng.choice([3, 9, 9, 20, 20, 99, LIMIT])
    return (grid(rng, *roomy_shape(rng, size), range(1, top + 1)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    cells = grid(rng, size, size, range(1, LIMIT // 2))
    cells[-1][-1] = LIMIT
    yield (cells,)
    yield (valley(rng, size, size, 4, LIMIT),)
    half = size // 2 + 1
    yield (grid(rng, half, size, range(1, LIMIT + 1)),)
    yield (filled_with(LIMIT, half, half),)
