from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, rectangular
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.grids import every_grid, grid

SIZES = (2, 3, 3, 3, 4, 4, 5, 6, 9)
MAX_SIZE = 200
MARKERS = (
    -1,
    1,
    INT_MIN,
    INT_MAX,
    INT_MIN + 1,
    INT_MAX - 1,
    *(sign * (10**power - less) for sign in (1, -1) for power in range(1, 10) for less in (0, 1)),
)
"""Values that a solution might take to be free for its own use."""
PROPERTIES = {
    "the first row holds 0": lambda matrix: 0 in matrix[0],
    "the first column holds 0": lambda matrix: any(row[0] == 0 for row in matrix),
    "a value is negative": lambda matrix: min(map(min, matrix)) < 0,
    "the matrix is not square": lambda matrix: len(matrix) != len(matrix[0]),
}


def validate(matrix: list[list[int]]) -> None:
    rectangular("matrix", matrix, 1, 200)


def edges() -> Iterator[Args]:
    for rows, cols in ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1)):
        for matrix in every_grid((1, 0), rows, cols):
            yield (matrix,)
    yield ([[1, *MARKERS], [0, *MARKERS], [1, *MARKERS]],)


def _with_zeros(rng: Random, matrix: list[list[int]], count: int) -> Args:
    for _ in range(count):
        matrix[rng.randrange(len(matrix))][rng.randrange(len(matrix[0]))] = 0
    return (matrix,)


def generate(rng: Random, size: int) -> Args:
    values = rng.choice([range(1, 10), (-2, -1, 1, 2), MARKERS])
    rows, cols = shuffled(rng, (size, rng.randint(2, size)))
    return _with_zeros(rng, grid(rng, rows, cols, values), rng.randint(0, min(rows, cols)))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield _with_zeros(rng, grid(rng, size, size, range(1, 1000)), size // 2)
    yield _with_zeros(rng, grid(rng, size // 4, size // 4, (0,)), 0)
    yield _with_zeros(rng, grid(rng, 2, size, MARKERS), 1)
    yield _with_zeros(rng, grid(rng, size, 2, MARKERS), 1)
