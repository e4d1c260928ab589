"""This module generates grids to be searched: patches, corridors and all small ones."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from trainer.catalog.inputs.grids import every_grid, grid

T = TypeVar("T")


def roomy_shape(rng: Random, side: int) -> tuple[int, int]:
    """Draws the numbers of rows and columns: one is `side`, and the other seldom much less."""
    other = rng.randint(1 if rng.random() < 0.2 else max(1, side - 2), side)
    return (side, other) if rng.random() < 0.5 else (other, side)


def patchy(rng: Random, side: int, filled: T, empty: T) -> list[list[T]]:
    """Draws a grid, mostly near the density at which patches grow long and crooked."""
    share = rng.choice([0.3, 0.5, 0.6, 0.6, 0.75])
    return grid(rng, *roomy_shape(rng, side), (filled, empty), (share, 1 - share))


def filled_with(value: T, rows: int, cols: int) -> list[list[T]]:
    return [[value] * cols for _ in range(rows)]


def corridor(rows: int, cols: int, floor: T, wall: T) -> list[list[T]]:
    """Makes a grid with one passage, which winds from the top left along every other row."""
    cells = [[wall if r % 2 else floor] * cols for r in range(rows)]
    for r in range(1, rows, 2):
        cells[r][-1 if r % 4 == 1 else 0] = floor
    return cells


def zigzag(side: int, floor: T, wall: T) -> list[list[T]]:
    """Makes a square with a passage that winds along the diagonals, and so turns at every step."""

    def is_floor(r: int, c: int) -> bool:
        return (r + c) % 3 < 2 or (r, c)[(r + c) % 2] in (0, side - 1)

    return [[floor if is_floor(r, c) else wall for c in range(side)] for r in range(side)]


def tiny_grids(values: Sequence[T], most_cells: int) -> Iterator[list[list[T]]]:
    for rows in range(1, most_cells + 1):
        for cols in range(1, most_cells // rows + 1):
            yield from every_grid(values, rows, cols)


def count_of(value: T, cells: Sequence[Sequence[T]]) -> int:
    return sum(row.count(value) for row in cells)
