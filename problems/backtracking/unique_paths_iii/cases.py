from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular, require
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.grids import every_grid, snake, walk

SIZES = (4, 6, 6, 8, 9, 9, 10, 12, 12, 12, 15, 16)
MAX_SIZE = 20
PROPERTIES = {
    "a cell is blocked": lambda grid: any(-1 in row for row in grid),
    "no cell is empty": lambda grid: not any(0 in row for row in grid),
    "the grid is one row or one column": lambda grid: 1 in (len(grid), len(grid[0])),
    "the start is not the top left cell": lambda grid: grid[0][0] != 1,
}
Cell = tuple[int, int]


def validate(grid: list[list[int]]) -> None:
    rectangular("grid", grid, 1, 20)
    cells = [cell for row in grid for cell in row]
    require(len(cells) <= 20, "grid may have at most 20 cells")
    each_between("grid", cells, -1, 2)
    require(cells.count(1) == cells.count(2) == 1, "there must be one start and one end")


def _opened(rows: int, cols: int, route: list[Cell]) -> list[list[int]]:
    """Blocked except along the route, which runs from the start to the end."""
    cells = dict.fromkeys(route, 0) | {route[0]: 1, route[-1]: 2}
    return [[cells.get((r, c), -1) for c in range(cols)] for r in range(rows)]


def edges() -> Iterator[Args]:
    for rows, cols in ((1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        for cells in every_grid((1, 2, 0, -1), rows, cols):
            if sorted(cell for row in cells for cell in row if cell > 0) == [1, 2]:
                yield (cells,)


def generate(rng: Random, size: int) -> Args:
    rows = rng.choice([n for n in range(2, size) if size % n == 0])
    cols = size // rows
    route = max((walk(rng, rows, cols, size) for _ in range(rng.randint(1, 5))), key=len)
    cells = _opened(rows, cols, route)
    r, c = rng.randrange(rows), rng.randrange(cols)
    if cells[r][c] <= 0 and rng.random() < 0.35:
        cells[r][c] = -1 - cells[r][c]
    return (cells,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    rows = int(size**0.5)
    for height, width in ((rows, size // rows), (size // rows, rows)):
        route = snake(height, width)
        yield (_opened(height, width, route),)
        yield (_opened(height, width, shuffled(rng, route)),)
    for height, width in ((1, size), (size, 1), (2, size // 2)):
        yield (_opened(height, width, snake(height, width)[::-1]),)
