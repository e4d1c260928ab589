from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, made_of, rectangular
from trainer.catalog.inputs.terrain import corridor, filled_with, patchy, tiny_grids, zigzag

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 12)
MAX_SIZE = 200
PROPERTIES = {
    "the board is not square": lambda board: len(board) != len(board[0]),
    "an O lies on the edge": lambda board: (
        "O" in board[0] + board[-1] or any("O" in (row[0], row[-1]) for row in board)
    ),
    "an O lies off the edge": lambda board: any("O" in row[1:-1] for row in board[1:-1]),
}


def validate(board: list[list[str]]) -> None:
    rectangular("board", board, 1, 200)
    made_of("board", map("".join, board), "XO")


def framed(inner: list[list[str]]) -> list[list[str]]:
    width = len(inner[0]) + 2
    return [["X"] * width, *(["X", *row, "X"] for row in inner), ["X"] * width]


def edges() -> Iterator[Args]:
    yield from ((board,) for board in tiny_grids("XO", 3))
    for r, c in product(range(3), repeat=2):
        board = framed([["O"]])
        board[r][c] = "O"
        yield (board,)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.3:
        return (patchy(rng, size, "O", "X"),)
    board = framed(patchy(rng, size - 2, "O", "X"))
    for _ in range(rng.randint(0, 3)):
        if rng.random() < 0.5:
            rng.choice(board)[rng.choice([0, -1])] = "O"
        else:
            board[rng.choice([0, -1])][rng.randrange(len(board[0]))] = "O"
    return (board,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (framed(filled_with("O", size - 2, size - 2)),)
    yield (filled_with("O", size, size),)
    board = framed(corridor(size // 2, size - 2, "O", "X"))
    board[0][1] = "O"
    yield (board,)
    board = framed(zigzag(size // 2, "O", "X"))
    board[0][1] = "O"
    yield (board,)
