from collections.abc import Iterator
from itertools import pairwise, permutations, product
from random import Random

from trainer.catalog.inputs import Args, each_between, rectangular, require
from trainer.catalog.inputs.grids import every_grid, grid, shape

SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 7, 9, 12)
COUNT = 300
MAX_SIZE = 100
PROPERTIES = {
    "the maze is one row or one column": lambda maze, start, goal: 1 in (len(maze), len(maze[0])),
    "the maze is not square": lambda maze, start, goal: len(maze) != len(maze[0]),
    "start and destination share a row or column": lambda maze, start, goal: (
        start[0] == goal[0] or start[1] == goal[1]
    ),
}


def validate(maze: list[list[int]], start: list[int], destination: list[int]) -> None:
    rectangular("maze", maze, 1, 100)
    each_between("maze", (cell for row in maze for cell in row), 0, 1)
    cells = _open_cells(maze)
    require(start in cells and destination in cells, "start and destination must be open cells")
    require(start != destination, "start and destination must differ")


def _open_cells(maze: list[list[int]]) -> list[list[int]]:
    return [[r, c] for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == 0]


def _stops(maze: list[list[int]], start: list[int]) -> list[list[int]]:
    """Nearest first, beginning with the start."""
    free = {(r, c) for r, c in _open_cells(maze)}
    found, seen = [start], {(start[0], start[1])}
    for stop in found:
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            r, c = stop
            while (r + dr, c + dc) in free:
                r, c = r + dr, c + dc
            if (r, c) not in seen:
                seen.add((r, c))
                found.append([r, c])
    return found


def edges() -> Iterator[Args]:
    for rows, cols in ((1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        for maze in every_grid((0, 1), rows, cols):
            for start, destination in permutations(_open_cells(maze), 2):
                yield maze, start, destination


def generate(rng: Random, size: int) -> Args:
    while True:
        rows, cols = rng.choice([shape(rng, size), (size, size)])
        maze = grid(rng, rows, cols, (0, 1), (rng.choice([2, 4, 8]), 1))
        cells = _open_cells(maze)
        if len(cells) > 1:
            start = rng.choice(cells)
            stops = _stops(maze, start)
            missed = [cell for cell in cells if cell not in stops]
            if goals := rng.choice([missed, missed, stops[1:], stops[1:][-2:]]):
                return maze, start, rng.choice(goals)


def _zigzag(size: int) -> list[list[int]]:
    """One corridor that turns at every second cell, so a depth-first search goes very deep."""
    maze = [[1] * size for _ in range(size)]
    columns = list(range(0, size, 2))
    for top in range(0, size - 2, 4):
        for r, c in product(range(top, top + 3), columns):
            maze[r][c] = 0
        for turn, (a, b) in enumerate(pairwise(columns)):
            maze[top if turn % 2 else top + 2][(a + b) // 2] = 0
        if top + 3 < size:
            maze[top + 3][columns[-1]] = 0
        columns.reverse()
    return maze


def worst(rng: Random, size: int) -> Iterator[Args]:
    scattered = grid(rng, size, size, (0, 1), (4, 1))
    middle = size // 2
    scattered[middle] = [0] * size
    for maze, start in ((scattered, [middle, middle]), (_zigzag(size), [0, 0])):
        stops = _stops(maze, start)
        reached = set(map(tuple, stops))
        for missed in [cell for cell in _open_cells(maze) if tuple(cell) not in reached][-1:]:
            yield maze, start, missed
        yield maze, start, stops[-1]
    yield [[0] * size for _ in range(size)], [0, 0], [middle, middle]
    yield [[0] * size], [0, 1], [0, size - 1]
