from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, each_between, rectangular
from trainer.catalog.inputs.arrays import integers
from trainer.catalog.inputs.grids import grid, snake, walk
from trainer.catalog.inputs.terrain import count_of, filled_with, roomy_shape, tiny_grids

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 11)
MAX_SIZE = 200
PROPERTIES = {
    "the grid is not square": lambda matrix: len(matrix) != len(matrix[0]),
    "two neighbours are equal": lambda matrix: any(
        a == b for line in (*matrix, *zip(*matrix)) for a, b in pairwise(line)
    ),
    "a value is 0": lambda matrix: count_of(0, matrix) > 0,
}


def validate(matrix: list[list[int]]) -> None:
    rectangular("matrix", matrix, 1, 200)
    each_between("matrix", (value for row in matrix for value in row), 0, INT_MAX)


def edges() -> Iterator[Args]:
    yield from ((matrix,) for matrix in tiny_grids((0, 1, INT_MAX), 3))


def generate(rng: Random, size: int) -> Args:
    rows, cols = roomy_shape(rng, size)
    matrix = grid(rng, rows, cols, integers(rng, 3 * size, 0, INT_MAX))
    if rng.random() < 0.4:
        for value, (r, c) in enumerate(walk(rng, rows, cols, 2 * size)):
            matrix[r][c] = value
    return (matrix,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([list(range(r, r + size)) for r in range(size)],)
    matrix = filled_with(0, size // 2, size)
    for step, (r, c) in enumerate(snake(size // 2, size)):
        matrix[r][c] = INT_MAX - step
    yield (matrix,)
