from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from trainer.catalog.inputs import (
    LOWERCASE,
    Args,
    distinct,
    each_between,
    made_of,
    rectangular,
    sized,
)
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.grids import grid, neighbours, shape, walk
from trainer.catalog.inputs.strings import few_letters, words

SIZES = (2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 7)
MAX_SIZE = 30_000
PROPERTIES = {
    "a word is a prefix of another": lambda board, wanted: any(
        b.startswith(a) for a, b in pairwise(sorted(wanted))
    ),
    "a word repeats a letter": lambda board, wanted: any(len(set(w)) < len(w) for w in wanted),
    "a word has one letter": lambda board, wanted: min(map(len, wanted)) == 1,
    "the board is one row or one column": lambda board, wanted: 1 in (len(board), len(board[0])),
}


def validate(board: list[list[str]], wanted: list[str]) -> None:
    rectangular("board", board, 1, 12)
    made_of("board", map("".join, board), LOWERCASE)
    sized("words", wanted, 1, 30_000)
    each_between("the lengths in words", map(len, wanted), 1, 10)
    made_of("words", wanted, LOWERCASE)
    distinct("words", wanted)


def edges() -> Iterator[Args]:
    for rows in (["a"], ["aa"], ["ab"], ["a", "b"], ["abc"], ["a", "b", "c"]):
        for wanted in (["a"], ["b"], ["aa", "aaa"], ["ab", "a", "aba"], ["ac", "ca", "cba"]):
            yield [list(row) for row in rows], wanted
    spiral = [list("abc"), list("hid"), list("gfe")]
    yield spiral, ["abcdefghi", "ihgfedcba", "abcdefgha", "abcdefghib", "ai"]
    yield [list("aa"), list("aa")], ["a" * length for length in range(1, 7)]
    # Long routes all over the largest board, where a cell's number outgrows a machine word.
    rng = Random(0)
    board = grid(rng, 12, 12, LOWERCASE)
    routes = (
        [(top + min(i, down), left + side * max(0, i - down)) for i in range(10)]
        for top, down in product((0, 2), range(10))
        for left, side in ((0, 1), (11, -1))
    )
    yield board, sorted({"".join(board[r][c] for r, c in route) for route in routes})


def _candidates(rng: Random, board: list[list[str]]) -> list[str]:
    """A word on the board, a prefix, and steps on that revisit, wrap round or go diagonally."""
    rows, cols = len(board), len(board[0])
    route = walk(rng, rows, cols, rng.randint(1, 10))
    word = "".join(board[r][c] for r, c in route)
    r, c = route[-1]
    steps = [*neighbours(r, c, rows, cols), (r - 1, c), (r, c - 1), (r - 1, c - 1)]
    return [
        word,
        word,
        word[: rng.randint(1, len(word))],
        *((word + board[y][x])[-10:] for y, x in steps),
    ]


def generate(rng: Random, size: int) -> Args:
    rows, cols = rng.choice([shape(rng, size), (size, size)])
    board = grid(rng, rows, cols, rng.choice([few_letters(rng), LOWERCASE]))
    wanted = [
        word for _ in range(rng.randint(1, size)) for word in rng.sample(_candidates(rng, board), 3)
    ]
    return board, shuffled(rng, dict.fromkeys(wanted))


def worst(rng: Random, size: int) -> Iterator[Args]:
    """`size` is the number of words."""
    # Both ends of each word match almost anywhere, and the board has enough of every letter.
    board = grid(rng, 12, 12, "a")
    board[0], board[-1] = list("bcdefghijklm"), list("nopqrstuvwxy")
    middles = rng.sample(list(product(LOWERCASE[1:25], repeat=3)), size // 4)
    yield board, ["aaaaa" + "".join(middle) + "aa" for middle in middles]
    # Under a thousand are found, so that keeping the found words in a list is no crime.
    yield grid(rng, 12, 12, "abcdefghij"), words(rng, size, 10, "abcd")
    yield grid(rng, 12, 12, "z"), ["z" * length for length in range(1, 7)]
