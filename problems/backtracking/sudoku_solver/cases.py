from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from random import Random

from trainer.catalog.inputs import Args, made_of, rectangular, require
from trainer.catalog.inputs.arrays import shuffled

SIZES = (2, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40)
COUNT = 150
MAX_SIZE = 53
PROPERTIES = {
    "the last cell is empty": lambda board: board[8][8] == ".",
    "over 30 cells are empty": lambda board: sum(row.count(".") for row in board) > 30,
    "filling the cells that have one option does not finish it": lambda board: _needs_guess(board),
}

# Singles, locked candidates and subsets make no progress on these, so a solver has to guess.
STUCK = (
    "3.687....4.236...88.921..631936285..764953812285741396638.97...547132689921.86.3.",
    "572.8.46.3.864.2..6.4...8..769..85..423576981185.9.7.69568..3.4247369158831.5469.",
    "..76....33...7...6956328714269435178138792465745861239..29.365757328694169...7382",
    "49265871335817..267613.285.12.867.3..3..15.78587.3.16...3.8.....457236.1...5..3..",
    ".69315.4853.8469..481729536.1.25.869..516.3...2697.154..8..76..1736824956....1.8.",
    ".923745.13..5.9.24...2.6973136745298729831456548962137....2...99..65.3.22...9.7.5",
    "617543289.5.672341..49815671..7246954..895173795136428.4.31875..7.2.9814..14.793.",
    "2691358..481..7653753648192635..498.8975.342.124.8.3.554837.21.3728.15..916452738",
)
# The whole search tree of each has under 6,000 nodes by rows, columns or boxes, from either end.
# So no order of cells or digits is unlucky.
SPARSE = (
    ".....1.84..19...3.....4.....5..17....7.43.2.594...6.1.6....2...59......13..7..6.2",
    "3876...9.9...7..68...8..2.......6.59...53....4.....18...6......57....3..83.154...",
    "6......7......1.85..4.539.....7..8.94...8.3......25..175..9......6....3.1.8467...",
    "648..9......8..1..21......3..4.8..527..4..8...65.7...1.2......5.8..15.......4.37.",
)
# No one guess lets singles finish this, so a solver has to guess again within a guess.
NESTED = "1.....9.2.9.4...5..86.9.7.4.5.9.3.7.9.8.74......85..497.9...6...3...9.878.27...91"
SYMBOLS = "123456789"
UNITS = [(i // 9, 9 + i % 9, 18 + i // 27 * 3 + i % 9 // 3) for i in range(81)]


def _options(cells: str) -> dict[int, set[str]]:
    free = [set(SYMBOLS) for _ in range(27)]
    for units, digit in zip(UNITS, cells):
        for unit in units:
            free[unit].discard(digit)
    return {i: free[r] & free[c] & free[b] for i, (r, c, b) in enumerate(UNITS) if cells[i] == "."}


def _filled(cells: str, moves: dict[int, str]) -> str:
    return "".join(moves.get(i, digit) for i, digit in enumerate(cells))


def _consistent(cells: str) -> bool:
    claims = [(unit, digit) for units, digit in zip(UNITS, cells) if digit != "." for unit in units]
    return len(set(claims)) == len(claims)


def _forced(cells: str) -> str:
    """Fills cells that have one option, until none has."""
    while moves := {i: min(digits) for i, digits in _options(cells).items() if len(digits) == 1}:
        cells = _filled(cells, moves)
    return cells


def _needs_guess(board: list[list[str]]) -> bool:
    return "." in _forced("".join(map("".join, board)))


def _solutions(cells: str) -> Iterator[str]:
    """Branches on the tightest cell, or digit of a unit, so that typed puzzles are quick too."""
    cells = _forced(cells)
    if not _consistent(cells):
        return
    options = _options(cells)
    if not options:
        yield cells
        return
    homes: dict[tuple[int, str], list[tuple[int, str]]] = {
        need: [] for need in product(range(27), SYMBOLS)
    }
    for i, digit in enumerate(cells):
        for unit in UNITS[i]:
            homes.pop((unit, digit), None)
    by_cell = [[(i, digit) for digit in sorted(digits)] for i, digits in options.items()]
    for moves in by_cell:
        for i, digit in moves:
            for unit in UNITS[i]:
                homes[unit, digit].append((i, digit))
    for i, digit in min([*by_cell, *homes.values()], key=len):
        yield from _solutions(_filled(cells, {i: digit}))


@cache
def _solution(cells: str) -> str:
    return next(_solutions(cells))


def _is_proper(cells: str) -> bool:
    return len(list(islice(_solutions(cells), 2))) == 1


def validate(board: list[list[str]]) -> None:
    rectangular("board", board, 9, 9)
    cells = "".join(map("".join, board))
    made_of("board", cells, SYMBOLS + ".")
    require(_is_proper(cells), "the puzzle must have exactly one solution")


def _board(cells: str) -> Args:
    return ([list(cells[r * 9 : r * 9 + 9]) for r in range(9)],)


def _disguised(rng: Random, cells: str) -> str:
    """The same search tree, with other digits and perhaps turned or transposed."""
    if rng.random() < 0.5:
        cells = "".join(cells[c::9] for c in range(9))
    renamed = str.maketrans(SYMBOLS, "".join(shuffled(rng, SYMBOLS)))
    return cells[:: rng.choice([1, -1])].translate(renamed)


def _one_clash_a_box() -> Iterator[str]:
    """Four empty cells that rows and columns let be filled in two ways.

    The wrong way clashes only with the same one cell of each box, so a solver that never reads
    that cell may take it. Every cell and box has its turn, with either way tried first.
    """
    holes = {10: "1", 13: "2", 37: "2", 40: "1"}
    solved = _solution(_filled("." * 81, holes | {0: "2", 3: "1", 27: "1", 30: "2"}))
    puzzle = _filled(solved, dict.fromkeys(holes, "."))
    for boxes, down, across in product(range(3), repeat=3):
        rows, cols = (
            [(i // 3 + boxes) % 3 * 3 + (i + shift) % 3 for i in range(9)]
            for shift in (down, across)
        )
        turned = "".join(puzzle[r * 9 + c] for r in rows for c in cols)
        yield from (turned, turned.translate(str.maketrans("12", "21")))


def edges() -> Iterator[Args]:
    solved = _solution(STUCK[0])
    for holes in ((), (0,), (40,), (80,), range(9), range(8, 81, 9)):
        yield _board(_filled(solved, dict.fromkeys(holes, ".")))
    yield _board(solved.replace("9", "."))
    yield from map(_board, (*STUCK, NESTED, *_one_clash_a_box()))


def generate(rng: Random, size: int) -> Args:
    puzzle = rng.choice(STUCK)
    if rng.random() < 0.2:
        return _board(_disguised(rng, puzzle))
    solved = _disguised(rng, _solution(puzzle))
    while True:
        puzzle = _filled(solved, dict.fromkeys(rng.sample(range(81), size), "."))
        if _is_proper(puzzle):
            return _board(puzzle)


def worst(rng: Random, size: int) -> Iterator[Args]:
    """`size` is the number of empty cells."""
    for puzzle in SPARSE:
        solved = _solution(puzzle)
        holes = rng.sample([i for i in range(81) if puzzle[i] == "."], size)
        for _ in range(2):
            yield _board(_disguised(rng, _filled(solved, dict.fromkeys(holes, "."))))
