from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, require

MAX_SIZE = 15
_DIGITS = ("", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac")
_PLACES = [
    [digit.translate(str.maketrans("abc", letters)) for digit in _DIGITS]
    for letters in ("CDM", "XLC", "IVX")
]
NUMERALS = ["".join(parts) for parts in product(("", "M", "MM", "MMM"), *_PLACES)][1:]
_KNOWN = frozenset(NUMERALS)
PROPERTIES = {
    "a pair stands for a difference": lambda s: any(
        pair in s for pair in ("IV", "IX", "XL", "XC", "CD", "CM")
    ),
    "there is one letter": lambda s: len(s) == 1,
}


def validate(s: str) -> None:
    require(s in _KNOWN, "s must be the usual numeral of a number from 1 to 3,999")


def edges() -> Iterator[Args]:
    yield from ((s,) for s in (*NUMERALS[:50], *NUMERALS[99::100], NUMERALS[-1]))


def generate(rng: Random, size: int) -> Args:
    return (rng.choice(NUMERALS),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (next(s for s in NUMERALS if len(s) == size),)
