from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular
from trainer.catalog.inputs.arrays import integers
from trainer.catalog.inputs.grids import grid, snake, walk
from trainer.catalog.inputs.terrain import count_of, filled_with, roomy_shape, tiny_grids

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 11)
MAX_SIZE = 200
PROPERTIES = {
    "the island is not square": lambda heights: len(heights) != len(heights[0]),
    "two neighbours are equally high": lambda heights: any(
        a == b for line in (*heights, *zip(*heights)) for a, b in pairwise(line)
    ),
    "a height is 0": lambda heights: count_of(0, heights) > 0,
}


def validate(heights: list[list[int]]) -> None:
    rectangular("heights", heights, 1, 200)
    each_between("heights", (height for row in heights for height in row), 0, 100_000)


def edges() -> Iterator[Args]:
    yield from ((heights,) for heights in tiny_grids((0, 1), 4))
    yield ([[1, 2, 3], [8, 9, 4], [7, 6, 5]],)


def generate(rng: Random, size: int) -> Args:
    rows, cols = roomy_shape(rng, size)
    if rng.random() < 0.6:
        return (grid(rng, rows, cols, integers(rng, rng.choice([4, 12]), 0, 100_000)),)
    heights = grid(rng, rows, cols, (0, 50, 100_000))
    for height, (r, c) in enumerate(walk(rng, rows, cols, rows * cols), 1):
        heights[r][c] = height
    return (heights,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    rim = [100_000] * size
    yield ([rim, *([100_000, *[7] * (size - 2), 100_000] for _ in range(size - 2)), rim],)
    heights = filled_with(0, size // 2, size)
    for height, (r, c) in enumerate(snake(size // 2, size)):
        heights[r][c] = height
    yield (heights,)
    yield (filled_with(0, size, size // 2),)
    # Level valleys that run along the diagonals, and so turn at every step.
    side = size // 4
    yield ([[int((r + c) % 3 == 2) for c in range(side)] for r in range(side)],)
