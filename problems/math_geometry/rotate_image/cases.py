from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular, require
from trainer.catalog.inputs.arrays import distinct_integers, integers

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8)
COUNT = 200
MAX_SIZE = 20
PROPERTIES = {
    "n is odd": lambda matrix: len(matrix) % 2 == 1,
    "n is 4 or more": lambda matrix: len(matrix) >= 4,
    "a value is negative": lambda matrix: min(map(min, matrix)) < 0,
}


def validate(matrix: list[list[int]]) -> None:
    rectangular("matrix", matrix, 1, 20)
    require(len(matrix) == len(matrix[0]), "matrix must be square")
    each_between("matrix", (value for row in matrix for value in row), -1000, 1000)


def _square(values: list[int], n: int) -> Args:
    return ([values[r * n : (r + 1) * n] for r in range(n)],)


def edges() -> Iterator[Args]:
    for n in range(1, 13):
        yield _square(list(range(n * n)), n)
    yield ([[1000, -1000], [0, 1000]],)


def generate(rng: Random, size: int) -> Args:
    return _square(rng.choice([integers, distinct_integers])(rng, size * size, -1000, 1000), size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for n in (size, size - 1):
        yield _square(rng.choices(range(-1000, 1001), k=n * n), n)
