from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular
from trainer.catalog.inputs.arrays import integers
from trainer.catalog.inputs.grids import grid, shape

SIZES = (1, 2, 3, 3, 4, 4, 5, 6, 7)
COUNT = 150
MAX_SIZE = 10
PROPERTIES = {
    "there are more rows than columns": lambda matrix: len(matrix) > len(matrix[0]),
    "there are more columns than rows": lambda matrix: len(matrix) < len(matrix[0]),
    "the shorter side is odd": lambda matrix: min(len(matrix), len(matrix[0])) % 2 == 1,
    "a value is 0": lambda matrix: any(0 in row for row in matrix),
}


def validate(matrix: list[list[int]]) -> None:
    rectangular("matrix", matrix, 1, 10)
    each_between("matrix", (value for row in matrix for value in row), -100, 100)


def edges() -> Iterator[Args]:
    for rows, cols in product(range(1, 11), repeat=2):
        yield ([[r * cols + c + 1 for c in range(cols)] for r in range(rows)],)
    for value in (0, -1, 100, -100):
        yield ([[value] * 3 for _ in range(3)],)


def generate(rng: Random, size: int) -> Args:
    rows, cols = shape(rng, size)
    return (grid(rng, rows, cols, integers(rng, rows * cols, -100, 100)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (grid(rng, size, size, range(-100, 101)),)
