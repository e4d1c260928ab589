from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, UPPERCASE, Args, made_of, rectangular, sized
from trainer.catalog.inputs.grids import grid, neighbours, shape, snake, walk
from trainer.catalog.inputs.strings import near_miss

SIZES = (2, 2, 3, 3, 3, 3, 4, 4, 5, 6)
COUNT = 420
MAX_SIZE = 6
PROPERTIES = {
    "the word has one letter": lambda board, word: len(word) == 1,
    "the word repeats a letter": lambda board, word: len(set(word)) < len(word),
    "the word is as long as the board has cells": lambda board, word: (
        len(word) == len(board) * len(board[0])
    ),
    "the board is one row or one column": lambda board, word: 1 in (len(board), len(board[0])),
    "the board is not square": lambda board, word: len(board) != len(board[0]),
}


def validate(board: list[list[str]], word: str) -> None:
    rectangular("board", board, 1, 6)
    made_of("board", map("".join, board), LOWERCASE + UPPERCASE)
    sized("word", word, 1, 15)
    made_of("word", word, LOWERCASE + UPPERCASE)


def _board(*rows: str) -> list[list[str]]:
    return [list(row) for row in rows]


def edges() -> Iterator[Args]:
    for rows in (["a"], ["aa"], ["ab"], ["a", "b"]):
        for word in ("a", "A", "b", "aa", "ba", "aaa", "aba"):
            yield _board(*rows), word
    for word in ("ac", "ca", "cba"):
        yield _board("abc"), word
        yield _board("a", "b", "c"), word
    for word in ("abcdefghi", "ihgfedcba", "abcdefgha", "ai", "bi"):
        yield _board("abc", "hid", "gfe"), word
    # Long routes between far sides of the largest board, which has too many cells for 32 bits.
    letters = (LOWERCASE + UPPERCASE)[:36]
    lines = [letters[i : i + 6] for i in range(0, 36, 6)]
    for first, last in ((lines[0], lines[5]), (lines[0][::-1], lines[5][::-1])):
        side = letters[letters.index(first[-1]) :: 6]
        yield _board(*lines), (first + side[1:5] + last[::-1])[:15]
    # Rings of every length, where the word ends on the cell on which it began.
    # A spare "a", out of reach, keeps a count of the letters from settling it.
    lines[5] = lines[5][:-1] + "a"
    for width in range(2, 7):
        ring = lines[0][:width] + lines[1][:width][::-1]
        yield _board(*lines), ring + ring[0]
    yield _board(*lines), "abcdeflrqponmga"
    # One branch enters a cell that the right route needs later, whichever direction goes first.
    for r, c in product(range(3), repeat=2):
        for height, width in ((2, 3), (3, 2), (3, 3)):
            if r < height and c < width:
                board = _board(*["a" * width] * height)
                board[r][c] = "b"
                yield board, "b" + "a" * (height * width - 1)


def _stray(rng: Random, rows: int, cols: int, length: int) -> list[tuple[int, int]]:
    """A route that may break one rule: it revisits, wraps round an edge, or steps diagonally."""
    route = walk(rng, rows, cols, length - 1)
    r, c = route[-1]
    options = rng.choice(
        [
            [cell for cell in neighbours(r, c, rows, cols) if cell in route],
            [((r - 1) % rows, c), (r, (c - 1) % cols)],
            [(y, x) for y, x in product(range(rows), range(cols)) if abs(y - r) == abs(x - c) == 1],
        ]
    )
    return [*route, rng.choice(options or route)]


def generate(rng: Random, size: int) -> Args:
    rows, cols = rng.choice([shape(rng, size), (size, size)])
    letters = rng.choice(
        ["abc", "aAb", "abcZz", LOWERCASE + UPPERCASE, "ab" if size < 5 else "xyz"]
    )
    board = grid(rng, rows, cols, letters)
    length = rng.randint(2, min(15, rows * cols + 1))
    route = rng.choice([walk, _stray])(rng, rows, cols, length)
    word = "".join(board[r][c] for r, c in route)
    if rng.random() < 0.15:
        word = rng.choice([near_miss(rng, word, letters), word.swapcase()])
    return board, word


def worst(rng: Random, size: int) -> Iterator[Args]:
    """Near misses on a board of one letter, short enough for a search with no extra pruning."""
    run = "a" * (2 * size - 2)
    board = _board(*["a" * size] * size)
    yield board, run + "b"
    corner = [row[:] for row in board]
    corner[-1][-1], corner[-2][-2] = "b", "c"
    yield corner, run[1:] + "bc"
    yield corner, "cb" + run[1:]
    yield corner, run + "b"
    mixed = grid(rng, size, size, "abC")
    word = "".join(mixed[r][c] for r, c in snake(size, size)[-15:])
    yield mixed, word
    yield mixed, word[:-1] + "c"
