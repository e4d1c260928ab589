from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 1_000
PROPERTIES = {
    "two neighbouring letters are equal": lambda s: any(a == b for a, b in pairwise(s)),
    "the whole string is a palindrome": lambda s: s == s[::-1],
    "the first and last letters are equal": lambda s: s[0] == s[-1],
}


def validate(s: str) -> None:
    sized("s", s, 1, 1_000)
    made_of("s", s, LOWERCASE)


def edges() -> Iterator[Args]:
    return ((s,) for s in every_string("ab", 5))


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    half = text(rng, rng.randint(0, size // 2), letters)
    core = half + text(rng, rng.randint(0, 1), letters) + half[::-1]
    padding = text(rng, max(0, size - len(core)), letters)
    cut = rng.randint(0, len(padding))
    return (padding[:cut] + core + padding[cut:],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("z" * size,)
    yield ("ab" * (size // 6),)
    yield (text(rng, size // 3, "abc"),)
    # The Thue-Morse word and its reverse get the same polynomial hash, if that wraps around.
    yield ("".join("aq"[i.bit_count() % 2] for i in range(min(size, 512))),)
