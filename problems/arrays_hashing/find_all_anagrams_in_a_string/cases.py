from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.sequences import (
    text_with_anagrams,
)
from trainer.catalog.inputs.strings import every_string, false_anagrams, text

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 14)
MAX_SIZE = 30_000
PROPERTIES = {
    "p is longer than s": lambda s, p: len(p) > len(s),
    "a letter repeats in p": lambda s, p: len(set(p)) < len(p),
    "s has a letter that p lacks": lambda s, p: bool(set(s) - set(p)),
}


def validate(s: str, p: str) -> None:
    for name, word in (("s", s), ("p", p)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, LOWERCASE)


def edges() -> Iterator[Args]:
    yield from product(every_string("az", 3), every_string("az", 2))
    yield from [("bbac", "ca"), ("adbc", "bc"), ("abbaab", "aab"), (LOWERCASE * 2, LOWERCASE)]
    yield from ((other + "z" + word, word) for word, other in false_anagrams())


def generate(rng: Random, size: int) -> Args:
    p, s = text_with_anagrams(rng, size)
    return s, p


def worst(rng: Random, size: int) -> Iterator[Args]:
    p = text(rng, size // 2)
    yield p + p, p[::-1]
    yield text(rng, size), p
    yield "a" * size, "a" * (size // 3)
    yield text(rng, size, "ab"), "aab"
    yield "z" * size, "z" * size
