from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, rectangular
from trainer.catalog.inputs.arrays import integers
from trainer.catalog.inputs.grids import grid, shape

SIZES = (1, 2, 2, 3, 3, 4, 5, 7)
MAX_SIZE = 316
LIMIT = 10**9
PROPERTIES = {
    "the matrix is square": lambda matrix: len(matrix) == len(matrix[0]),
    "there are more rows than columns": lambda matrix: len(matrix) > len(matrix[0]),
}


def validate(matrix: list[list[int]]) -> None:
    rectangular("matrix", matrix, 1, 1_000)
    between("the number of cells", len(matrix) * len(matrix[0]), 1, 100_000)
    each_between("matrix", (value for row in matrix for value in row), -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for rows, cols in (*product(range(1, 5), repeat=2), (1, 1_000), (1_000, 2)):
        yield ([[r * cols + c for c in range(cols)] for r in range(rows)],)


def generate(rng: Random, size: int) -> Args:
    rows, cols = shape(rng, size)
    return (grid(rng, rows, cols, integers(rng, rows * cols + 2, -LIMIT, LIMIT)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (grid(rng, size, size - 1, range(-999, 1_000)),)
