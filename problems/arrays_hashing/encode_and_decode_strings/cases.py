from collections.abc import Iterator
from itertools import combinations_with_replacement, permutations, product
from random import Random
from string import punctuation

from trainer.catalog.inputs import DIGITS, LOWERCASE, Args, require, sized
from trainer.catalog.inputs.arrays import every_list
from trainer.catalog.inputs.strings import text

SIZES = (1, 2, 2, 3, 3, 4, 6, 12)
MAX_SIZE = 200
ALPHABET = "".join(map(chr, range(256)))
MARKS = "#,;:|/\\$%@~_-*!& \n\0"
NAMES = ("sep", "delim", "delimiter", "separator", "split", "end", "eos", "empty", "null", "none")
PROPERTIES = {
    "a string is empty": lambda strs: "" in strs,
    "a string has ten or more characters": lambda strs: max(map(len, strs)) >= 10,
    "a string holds a digit": lambda strs: any(c in DIGITS for c in "".join(strs)),
    "a string holds something other than letters and digits": lambda strs: (
        not "".join(["a", *strs]).isalnum()
    ),
}


def _pieces(long: str) -> Iterator[Args]:
    """Lists of overlapping pieces, so that no short substring is lost at a cut."""
    pieces = [long[start : start + 200] for start in range(0, len(long), 184)]
    for start in range(0, len(pieces), 200):
        yield (pieces[start : start + 200],)


def validate(strs: list[str]) -> None:
    sized("strs", strs, 1, 200)
    for each in strs:
        sized("each string", each, 0, 200)
    require(set("".join(strs)) <= set(ALPHABET), "each character's code must be from 0 to 255")


def edges() -> Iterator[Args]:
    for strs in every_list(("", "a", "1"), 3):
        yield (strs,)
    for mark in punctuation + " \t\r\n\0\x01\x1f\x7f\xff":
        yield ([f"a{mark}b", mark, f"1{mark}"],)
    for length in (9, 10, 99, 100, 127, 128, 200):
        yield (["x" * length, "7"],)
    yield ([""] * 200,)
    markers = [
        form.format(spelling)
        for name in NAMES
        for spelling in (name, name.upper(), name.title())
        for form in ("{}", "<{}>", "[{}]", "#{}#", "__{}__", "|{}|", "${}$", "<|{}|>")
    ]
    yield from _pieces("".join(markers))
    yield ([spelling for name in NAMES for spelling in (name, name.upper(), name.title())],)
    # Whatever short separator a solution picks, one of these holds it.
    yield from _pieces("".join(char * 8 for char in ALPHABET))
    yield from _pieces("".join(map("".join, combinations_with_replacement(ALPHABET, 2))))
    yield from _pieces(
        "".join((x + y) * 3 + (x + x + y + y) * 2 for x, y in permutations(MARKS, 2))
    )
    yield from _pieces("".join(map("".join, product(MARKS + "<>^+=", repeat=3))))


def generate(rng: Random, size: int) -> Args:
    marks = "".join(rng.sample(MARKS, 2))
    alphabet = rng.choice([marks, marks + "012", "#12a", "\\,/:#", LOWERCASE, ALPHABET])
    longest = rng.choice([2, 4, 14])
    return ([text(rng, rng.randint(0, longest), alphabet) for _ in range(size)],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([text(rng, 200, ALPHABET) for _ in range(size)],)
    yield ([text(rng, 200, "#\\,:" + DIGITS) for _ in range(size)],)
