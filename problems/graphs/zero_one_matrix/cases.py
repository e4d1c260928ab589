from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, rectangular, require
from trainer.catalog.inputs.terrain import count_of, filled_with, roomy_shape, tiny_grids

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12)
MAX_SIZE = 10_000
PROPERTIES = {
    "there are several zeros": lambda mat: count_of(0, mat) > 1,
    "the top left cell is 1": lambda mat: mat[0][0] == 1,
    "the grid is not square": lambda mat: len(mat) != len(mat[0]),
}


def validate(mat: list[list[int]]) -> None:
    rectangular("mat", mat, 1, 10_000)
    between("the number of cells", len(mat) * len(mat[0]), 1, 10_000)
    each_between("mat", (cell for row in mat for cell in row), 0, 1)
    require(count_of(0, mat), "mat must hold a 0")


def edges() -> Iterator[Args]:
    yield from ((mat,) for mat in tiny_grids((0, 1), 4) if count_of(0, mat))
    for line in ([1] * 7 + [0], [0] + [1] * 7):
        yield ([line],)
        yield ([[cell] for cell in line],)


def generate(rng: Random, size: int) -> Args:
    rows, cols = roomy_shape(rng, size)
    mat = filled_with(1, rows, cols)
    for _ in range(rng.choice([1, 2, 3, size, size * size // 2])):
        mat[rng.randrange(rows)][rng.randrange(cols)] = 0
    return (mat,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    side = int(size**0.5)
    for rows, cols in ((side, side), (1, size), (size, 1)):
        mat = filled_with(1, rows, cols)
        mat[0 if cols == 1 else -1][-1] = 0
        yield (mat,)
    yield ([[int(r + c < side - 1) for c in range(side)] for r in range(side)],)
