from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text

SIZES = (3, 4, 5, 5, 6, 6, 7, 8, 9, 11)
COUNT = 180
MAX_SIZE = 16
PROPERTIES = {
    "s is a palindrome": lambda s: s == s[::-1],
    "two neighbours are equal": lambda s: any(a == b for a, b in pairwise(s)),
    "s holds a palindrome of three letters": lambda s: any(a == b for a, b in zip(s, s[2:])),
}


def validate(s: str) -> None:
    sized("s", s, 1, 16)
    made_of("s", s, LOWERCASE)


def edges() -> Iterator[Args]:
    for s in (*every_string("ab", 5), "abca", "abcdba", "abcxdba"):
        yield (s,)
    # Palindromes but for one pair, at every depth.
    for half, middle in product((LOWERCASE[:6], LOWERCASE[:7]), ("", "m", "mm")):
        for i in range(len(half)):
            yield (half[:i] + "z" + half[i + 1 :] + middle + half[::-1],)
    yield ("abcdefgyzgfedcba",)


def _palindrome(rng: Random, length: int, letters: str) -> str:
    half = text(rng, (length + 1) // 2, letters)
    return half + half[: length // 2][::-1]


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    core = _palindrome(rng, rng.randint(1, size), letters)
    if rng.random() < 0.4:
        core = near_miss(rng, core, letters)
    before = rng.randint(0, size - len(core))
    return (text(rng, before, letters) + core + text(rng, size - len(core) - before, letters),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("z" * size,)
    yield (("ab" * size)[:size],)
    yield (LOWERCASE[:size],)
    yield (_palindrome(rng, size, "abcd"),)
    yield (_palindrome(rng, size - 1, "xyz"),)
