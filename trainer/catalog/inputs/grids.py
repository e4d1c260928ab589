"""This module generates rectangular grids, and paths through them."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shape(rng: Random, side: int) -> tuple[int, int]:
    """Draws the numbers of rows and columns: one is `side`, the other at most that."""
    other = rng.randint(1, side)
    return (side, other) if rng.random() < 0.5 else (other, side)


def grid(
    rng: Random, rows: int, cols: int, values: Sequence[T], weights: Sequence[float] | None = None
) -> list[list[T]]:
    return [rng.choices(values, weights, k=cols) for _ in range(rows)]


def every_grid(values: Sequence[T], rows: int, cols: int) -> Iterator[list[list[T]]]:
    for cells in product(values, repeat=rows * cols):
        yield [list(cells[r * cols : (r + 1) * cols]) for r in range(rows)]


def neighbours(r: int, c: int, rows: int, cols: int) -> list[tuple[int, int]]:
    around = ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))
    return [(y, x) for y, x in around if 0 <= y < rows and 0 <= x < cols]


def walk(rng: Random, rows: int, cols: int, length: int) -> list[tuple[int, int]]:
    """Draws a path that visits no cell twice. It is shorter than `length` if it gets stuck."""
    path = [(rng.randrange(rows), rng.randrange(cols))]
    while len(path) < length:
        free = [cell for cell in neighbours(*path[-1], rows, cols) if cell not in path]
        if not free:
            break
        path.append(rng.choice(free))
    return path


def snake(rows: int, cols: int) -> list[tuple[int, int]]:
    """Lists every cell, along a path that turns back at the end of each row."""
    return [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
