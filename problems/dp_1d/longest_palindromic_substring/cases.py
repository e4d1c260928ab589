from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import DIGITS, LOWERCASE, UPPERCASE, Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 1_000
PROPERTIES = {
    "two neighbouring characters are equal": lambda s: any(a == b for a, b in pairwise(s)),
    "the whole string is a palindrome": lambda s: s == s[::-1],
    "no character repeats": lambda s: len(set(s)) == len(s),
}


def validate(s: str) -> None:
    sized("s", s, 1, 1_000)
    made_of("s", s, LOWERCASE + UPPERCASE + DIGITS)


def objection(args: Args, expected: str, got: str) -> str | None:
    if got not in args[0]:
        return "That is not a substring of s."
    if got != got[::-1]:
        return "That is not a palindrome."
    return "There is a longer palindrome." if len(got) < len(expected) else None


def edges() -> Iterator[Args]:
    yield from ((s,) for s in every_string("ab", 5))
    yield from ((s,) for s in ("Aa", "abA", "0", "abc", "abcxycba"))


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), "aAb", "09Zz", LOWERCASE])
    half = text(rng, rng.randint(0, size // 2), letters)
    # A middle of two different characters leaves a mirrored pair of halves that is no palindrome.
    core = half + text(rng, rng.randint(0, 2), letters) + half[::-1]
    padding = text(rng, max(0, size - len(core)), letters)
    cut = rng.randint(0, len(padding))
    return (padding[:cut] + core + padding[cut:],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("a" * (size // 2 - 2) + "bc" + "a" * (size // 2),)
    yield ("7" * (size // 3),)
    half = text(rng, size // 8, "abc")
    yield (text(rng, size // 8) + half + half[::-1],)
    # The Thue-Morse word and its reverse get the same polynomial hash, if that wraps around.
    yield ("".join("aq"[i.bit_count() % 2] for i in range(min(size, 512))),)
