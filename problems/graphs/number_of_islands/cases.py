from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, made_of, rectangular
from trainer.catalog.inputs.terrain import corridor, count_of, filled_with, patchy, tiny_grids

SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 8, 12)
MAX_SIZE = 300
PROPERTIES = {
    "the grid is not square": lambda cells: len(cells) != len(cells[0]),
    "there is no land": lambda cells: not count_of("1", cells),
    "there is more than one land cell": lambda cells: count_of("1", cells) > 1,
}


def validate(grid: list[list[str]]) -> None:
    rectangular("grid", grid, 1, 300)
    made_of("grid", map("".join, grid), "01")


def edges() -> Iterator[Args]:
    yield from ((cells,) for cells in tiny_grids("01", 4))
    for rows in (("111", "101", "111"), ("111", "010", "111"), ("10111", "10101", "11101")):
        yield ([list(row) for row in rows],)


def generate(rng: Random, size: int) -> Args:
    return (patchy(rng, size, "1", "0"),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (filled_with("1", size, size),)
    yield (corridor(size // 2, size, "1", "0"),)
    yield ([["10"[(r + c) % 2] for c in range(size // 4)] for r in range(size)],)
    yield (patchy(rng, size // 4, "1", "0"),)
