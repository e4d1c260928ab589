from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.sequences import (
    text_with_anagrams,
)
from trainer.catalog.inputs.strings import every_string, false_anagrams, text

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 14)
COUNT = 320
MAX_SIZE = 10_000
PROPERTIES = {
    "s1 is longer than s2": lambda s1, s2: len(s1) > len(s2),
    "a letter repeats in s1": lambda s1, s2: len(set(s1)) < len(s1),
    "s2 has a letter that s1 lacks": lambda s1, s2: bool(set(s2) - set(s1)),
}


def validate(s1: str, s2: str) -> None:
    for name, word in (("s1", s1), ("s2", s2)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, LOWERCASE)


def edges() -> Iterator[Args]:
    yield from product(every_string("az", 2), every_string("az", 3))
    yield from [("ac", "bb"), ("bc", "xad"), ("aab", "abb"), ("abc", "accb"), ("abc", "ccbac")]
    yield from false_anagrams()
    yield LOWERCASE, "z" + LOWERCASE[::-1]
    yield LOWERCASE, LOWERCASE[:-1] * 2


def generate(rng: Random, size: int) -> Args:
    return text_with_anagrams(rng, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # One input of this size does not stop a recount of every window, so there are several.
    for _ in range(5):
        s1 = text(rng, size // 2)
        yield s1, text(rng, size)
        yield s1, text(rng, size // 2) + s1[::-1]
    yield "a" * size, "a" * size
