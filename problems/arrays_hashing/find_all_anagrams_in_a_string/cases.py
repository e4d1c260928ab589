from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.sequences import (
    text_with_anagrams,
)
from trainer.catalog.inputs.strings import ALIKE, every_string, text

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
    yield from [("aaabccc", "abbbbbc"), ("aaeeff", "bbccgg")]
    # The longer words also agree in which letters occur, and in their XOR.
    for one, other in ALIKE:
        yield other + one, one
        yield other * 3 + one, one * 3 + other
    yield "a" * 64 + "bz", "a" * 64 + "cy"  # a product of primes overflows to 0
    # Counts packed as the digits of one number agree when a digit carries into the next.
    for base in (2, 3, 4, 8, 10, 16, 26, 31, 32, 256):
        yield "a" * base + "ca" + "c" * base, "b" * (base + 1)
    yield "a" * 257 + "b", "a" + "b" * 257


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
