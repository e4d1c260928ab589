from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular, require
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.grids import every_grid, grid, shape

Grid = list[list[int]]

SIZES = (3, 3, 4, 4, 5, 5, 6, 7, 9, 14)
MAX_SIZE = 100
MOST = 2 * 10**9
PROPERTIES = {
    "the first cell is blocked": lambda cells: cells[0][0] == 1,
    "the last cell is blocked": lambda cells: cells[-1][-1] == 1,
    "a cell of the top row is blocked": lambda cells: 1 in cells[0],
    "a cell of the left column is blocked": lambda cells: any(row[0] for row in cells),
    "the grid is a single row or column": lambda cells: min(len(cells), len(cells[0])) == 1,
}


def _routes(cells: Grid) -> int:
    counts = [1] + [0] * (len(cells[0]) - 1)
    for row in cells:
        left = 0
        for c, blocked in enumerate(row):
            left = counts[c] = 0 if blocked else counts[c] + left
    return counts[-1]


def validate(cells: Grid) -> None:
    rectangular("obstacleGrid", cells, 1, MAX_SIZE)
    each_between("obstacleGrid", (cell for row in cells for cell in row), 0, 1)
    require(_routes(cells) <= MOST, "the answer must be at most 2,000,000,000")


def _open(rows: int, cols: int) -> Grid:
    return [[0] * cols for _ in range(rows)]


def _passable(rng: Random, rows: int, cols: int, density: float) -> Grid:
    """Scatters blocks, and then clears one route."""
    cells = grid(rng, rows, cols, (0, 1), (1 - density, density))
    r = c = cells[0][0] = 0
    for down in shuffled(rng, [1] * (rows - 1) + [0] * (cols - 1)):
        r, c = r + down, c + 1 - down
        cells[r][c] = 0
    return cells


def edges() -> Iterator[Args]:
    for rows, cols in ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)):
        yield from ((cells,) for cells in every_grid((0, 1), rows, cols))


def generate(rng: Random, size: int) -> Args:
    rows, cols = shape(rng, size) if rng.random() < 0.5 else (size, size + rng.randint(-1, 1))
    cells = _passable(rng, rows, cols, rng.choice([0.1, 0.2, 0.35]))
    if rng.random() < 0.3:
        cells[rng.randrange(rows)][rng.randrange(cols)] = 1
    return (cells,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The last cell is walled in, then the first: a search from the other end meets only dead ends.
    for corner in (size - 2, 0):
        cells = _open(size, size)
        cells[corner][corner + 1] = cells[corner + 1][corner] = 1
        yield (cells,)
    # At full size this has 1,609,344,100 routes.
    yield (_open(size, min(size, 7)),)
    density = 0.3
    while _routes(cells := _passable(rng, size, size, density)) > MOST:
        density += 0.03
    yield (cells,)
