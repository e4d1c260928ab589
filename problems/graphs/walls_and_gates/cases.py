from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, rectangular, require
from trainer.catalog.inputs.grids import grid
from trainer.catalog.inputs.terrain import corridor, count_of, filled_with, roomy_shape, tiny_grids

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12)
MAX_SIZE = 250
WALL, GATE, EMPTY = -1, 0, INT_MAX
PROPERTIES = {
    "there is no gate": lambda rooms: not count_of(GATE, rooms),
    "there are several gates": lambda rooms: count_of(GATE, rooms) > 1,
    "there is a wall": lambda rooms: count_of(WALL, rooms) > 0,
}


def validate(rooms: list[list[int]]) -> None:
    rectangular("rooms", rooms, 1, 250)
    known = {cell for row in rooms for cell in row} <= {WALL, GATE, EMPTY}
    require(known, "each cell must be -1, 0 or 2147483647")


def edges() -> Iterator[Args]:
    return ((rooms,) for rooms in tiny_grids((WALL, GATE, EMPTY), 3))


def generate(rng: Random, size: int) -> Args:
    rows, cols = roomy_shape(rng, size)
    rooms = grid(rng, rows, cols, (WALL, EMPTY), (rng.choice([0, 2, 3, 5]), 8))
    for _ in range(rng.choice([1, 1, 2, 3, size])):
        rooms[rng.randrange(rows)][rng.randrange(cols)] = GATE
    return (rooms,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([*filled_with(EMPTY, size - 2, size), *filled_with(GATE, 2, size)],)
    for rooms in (
        corridor(size // 2, size, EMPTY, WALL),
        filled_with(EMPTY, size // 6 + 1, size // 6 + 1),
    ):
        rooms[0][0] = GATE
        yield (rooms,)
