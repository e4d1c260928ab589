from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from trainer.catalog.inputs import Args, made_of, rectangular
from trainer.catalog.inputs.arrays import shuffled

SIZES = (2, 3, 5, 8, 12, 20, 30, 45, 70)
MAX_SIZE = 81
CELLS = list(product(range(9), repeat=2))
PROPERTIES = {
    "a row repeats a digit": lambda board: any(map(_repeats, board)),
    "a column repeats a digit": lambda board: any(_repeats(list(column)) for column in zip(*board)),
    "a box repeats a digit": lambda board: any(map(_repeats, _boxes(board))),
}


def _repeats(cells: list[str]) -> bool:
    return len(set(cells) - {"."}) < 9 - cells.count(".")


def _boxes(board: list[list[str]]) -> Iterator[list[str]]:
    for top, left in product((0, 3, 6), repeat=2):
        yield [cell for row in board[top : top + 3] for cell in row[left : left + 3]]


def _board(digits: dict[tuple[int, int], str]) -> list[list[str]]:
    return [[digits.get((r, c), ".") for c in range(9)] for r in range(9)]


def _valid(rng: Random, filled: int) -> dict[tuple[int, int], str]:
    digits = shuffled(rng, "123456789")
    rows, columns = (
        [band + line for band in shuffled(rng, (0, 3, 6)) for line in shuffled(rng, range(3))]
        for _ in range(2)
    )
    cells = rng.sample(CELLS, filled)
    return {(rows[r], columns[c]): digits[(3 * r + r // 3 + c) % 9] for r, c in cells}


def validate(board: list[list[str]]) -> None:
    rectangular("board", board, 9, 9)
    made_of("board", map("".join, board), "123456789.")


def edges() -> Iterator[Args]:
    yield (_board({}),)
    for i, digit in enumerate("123456789"):
        top, left = i // 3 * 3, i % 3 * 3
        yield (_board({(i, 0): digit, (i, 8): digit}),)
        yield (_board({(0, i): digit, (8, i): digit}),)
        yield (_board({(top, left): digit, (top + 2, left + 2): digit}),)
        yield (_board({(top + 2, left): digit, (top, left + 2): digit}),)
    # Three copies, which a flag that is toggled takes for one.
    for down, across in ((0, 3), (3, 0), (1, 1)):
        yield (_board({(i * down, i * across): "7" for i in range(3)}),)
    # Every row, column and box adds up to 45.
    for digits in ("555555555", "114477669", "123456789"):
        yield (_board({(r, c): digits[(3 * r + r // 3 + c) % 9] for r, c in CELLS}),)
    # No repeat, though the last cell of the top row can never be filled.
    yield (_board({(0, c): str(c + 1) for c in range(8)} | {(4, 8): "9"}),)


def generate(rng: Random, size: int) -> Args:
    digits = _valid(rng, size)
    if rng.random() < 0.5:
        r, c = rng.choice(CELLS)
        row, column, box = rng.choice(list(permutations((True, False, False))))
        y, x = rng.choice(
            [
                (y, x)
                for y, x in CELLS
                if (y == r, x == c, (y // 3, x // 3) == (r // 3, c // 3)) == (row, column, box)
            ]
        )
        # The digit's other copies go, so that this is the only clash.
        digit = rng.choice("123456789")
        digits = {cell: other for cell, other in digits.items() if other != digit}
        digits[r, c] = digits[y, x] = digit
    return (_board(digits),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (_board(_valid(rng, size)),)
    yield (_board({(r, c): str((r + c) % 9 + 1) for r, c in CELLS[:size]}),)
