from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from trainer.catalog.inputs import Args, rectangular, require
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.terrain import corridor, filled_with, zigzag

SIZES = (3, 3, 4, 4, 5, 5, 6, 7, 9)
MAX_SIZE = 50
PROPERTIES = {
    "the first cell is higher than the last": lambda cells: cells[0][0] > cells[-1][-1],
    "the grid is at least 5 by 5": lambda cells: len(cells) >= 5,
}


def validate(grid: list[list[int]]) -> None:
    rectangular("grid", grid, 1, 50)
    require(len(grid) == len(grid[0]), "grid must be square")
    heights = sorted(height for row in grid for height in row)
    require(heights == list(range(len(heights))), "the heights must be 0 to n² - 1, each once")


def with_valley(rng: Random, floor: list[list[bool]]) -> Args:
    """The cells that are marked get the lowest heights."""
    n = len(floor)
    cells = sorted(
        shuffled(rng, product(range(n), repeat=2)), key=lambda at: not floor[at[0]][at[1]]
    )
    heights = filled_with(0, n, n)
    for height, (r, c) in enumerate(cells):
        heights[r][c] = height
    return (heights,)


def edges() -> Iterator[Args]:
    yield ([[0]],)
    for a, b, c, d in permutations(range(4)):
        yield ([[a, b], [c, d]],)


def generate(rng: Random, size: int) -> Args:
    if size >= 5 and rng.random() < 0.5:
        floor = corridor(size, size, True, False)
        if rng.random() < 0.5:
            floor = [list(column) for column in zip(*floor)]
    else:
        floor = filled_with(False, size, size)
    floor[0][0] = floor[-1][-1] = rng.random() < 0.8
    return with_valley(rng, floor)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield with_valley(rng, [[r != size - 2] * size for r in range(size)])
    yield with_valley(rng, corridor(size, size, True, False))
    yield ([list(range(r * size, (r + 1) * size)) for r in range(size)],)
    floor = zigzag(size, True, False)
    yield with_valley(rng, floor)
