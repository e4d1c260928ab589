from collections.abc import Iterator
from itertools import accumulate, pairwise
from random import Random

from trainer.catalog.inputs import Args, ascending, between, each_between, rectangular, require
from trainer.catalog.inputs.arrays import shuffled

SIZES = (2, 2, 3, 3, 4, 4, 5, 7, 12)
MAX_SIZE = 100
LIMIT = 10_000
PROPERTIES = {
    "the matrix is not square": lambda matrix, target: len(matrix) != len(matrix[0]),
    "the target starts or ends a row": lambda matrix, target: any(
        target in (row[0], row[-1]) for row in matrix
    ),
    "the target is above every value": lambda matrix, target: target > matrix[-1][-1],
}


def _rows(values: list[int], width: int) -> list[list[int]]:
    return [values[start : start + width] for start in range(0, len(values), width)]


def validate(matrix: list[list[int]], target: int) -> None:
    rectangular("matrix", matrix, 1, MAX_SIZE)
    between("target", target, -LIMIT, LIMIT)
    for row in matrix:
        each_between("matrix", row, -LIMIT, LIMIT)
        ascending("each row", row)
    rising = all(above[-1] < below[0] for above, below in pairwise(matrix))
    require(rising, "each row must start with a larger value than the row above ends with")


def edges() -> Iterator[Args]:
    for rows, cols in ((1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (2, 3), (3, 2)):
        for target in range(-1, 2 * rows * cols):
            yield _rows(list(range(0, 2 * rows * cols, 2)), cols), target
    yield [[-LIMIT], [LIMIT]], LIMIT
    yield [[-LIMIT, LIMIT]], -LIMIT


def generate(rng: Random, size: int) -> Args:
    rows, cols = shuffled(rng, [size, rng.randint(1, size)])
    steps = [rng.choice([0, 2, 3, 5] if i % cols else [1, 2, 4]) for i in range(rows * cols)]
    first = rng.choice([-size, -3 * size, 0, rng.randint(-9_000, 9_000)])
    values = [first + rise for rise in accumulate(steps)]
    return _rows(values, cols), rng.choice(values) + rng.choice([0, 0, 1, -1, -1])


def worst(rng: Random, size: int) -> Iterator[Args]:
    matrix = _rows(sorted(rng.sample(range(-LIMIT, LIMIT), size * size)), size)
    for target in (LIMIT, matrix[-1][0], matrix[0][-1], matrix[-1][-1], matrix[size // 2][1]):
        yield matrix, target
    # Tall and narrow, so that even one look at each row is far more than a logarithm.
    yield [row[:2] for row in matrix], matrix[-1][1]
