from collections.abc import Iterator
from itertools import chain
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular, require
from trainer.catalog.inputs.grids import every_grid

Grid = list[list[int]]
SIZES = (4, 4, 8, 4, 8, 4, 8, 4, 8, 16)
MAX_SIZE = 64
PROPERTIES = {
    "all the cells are equal": lambda grid: len(set(chain(*grid))) == 1,
    "the grid has more than two rows": lambda grid: len(grid) > 2,
}


def validate(grid: Grid) -> None:
    rectangular("grid", grid, 1, MAX_SIZE)
    require(len(grid) == len(grid[0]), "grid must be square")
    require(len(grid).bit_count() == 1, "the side of grid must be a power of two")
    each_between("grid", chain(*grid), 0, 1)


def filled(side: int, value: int) -> Grid:
    return [[value] * side for _ in range(side)]


def patchwork(rng: Random, side: int) -> Grid:
    """Draws four quarters, each plain or a patchwork itself. Sometimes all four are alike."""
    half = side // 2
    quarters = [
        patchwork(rng, half) if half > 1 and rng.random() < 0.5 else filled(half, rng.randrange(2))
        for _ in range(4)
    ]
    a, b, c, d = quarters[:1] * 4 if rng.random() < 0.15 else quarters
    return [left + right for left, right in zip(a + c, b + d)]


def edges() -> Iterator[Args]:
    for side in (1, 2):
        yield from ((grid,) for grid in every_grid((0, 1), side, side))
    for side in (4, 8):
        yield from ((filled(side, value),) for value in (0, 1))


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.25:
        grid = filled(size, rng.randrange(2))
    else:
        grid = patchwork(rng, size)
        if rng.random() < 0.7:
            return (grid,)
    grid[rng.randrange(size)][rng.randrange(size)] ^= 1
    return (grid,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    side = 1 << (size.bit_length() - 1)
    yield ([[(r + c) % 2 for c in range(side)] for r in range(side)],)
    yield (patchwork(rng, side),)
    yield (filled(side, 1),)
    for value in (0, 1):
        grid = filled(side, value)
        grid[-1][-1] ^= 1
        yield (grid,)
