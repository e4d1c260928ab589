from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, LOWERCASE, UPPERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 28)
MAX_SIZE = 1_000
LETTERS = LOWERCASE + UPPERCASE
PROPERTIES = {
    "t is longer than s": lambda s, t: len(t) > len(s),
    "t repeats a letter": lambda s, t: len(set(t)) < len(t),
    "t is one letter": lambda s, t: len(t) == 1,
}


def validate(s: str, t: str) -> None:
    sized("s", s, 1, 1_000)
    sized("t", t, 1, 1_000)
    made_of("a string", (s, t), LETTERS)
    ways = [1] + [0] * len(t)
    for letter in s:
        for j in reversed(range(len(t))):
            if t[j] == letter:
                ways[j + 1] += ways[j]
    require(ways[-1] <= INT_MAX, "the answer must fit in 32 bits")


def edges() -> Iterator[Args]:
    return product(every_string("ab", 3), every_string("ab", 2))


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), "aA", "zZb"])
    s = text(rng, size, letters)
    t = "".join(s[i] for i in sorted(rng.sample(range(size), rng.randint(1, size // 2 + 1))))
    return s, near_miss(rng, t, letters) if rng.random() < 0.25 else t


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The counts for parts of t must fit in 32 bits too, or other languages overflow on the way.
    run = min(size, 33)
    yield "a" * run, "a" * (run // 2)
    s = (LETTERS * 20)[:size]
    yield s, s[::-1][: size // 2]
    yield text(rng, size, LETTERS), text(rng, 12, LETTERS)
    s = text(rng, max(size // 4, 2), LETTERS)
    yield s, s[1:]
    yield "aaa", "a" * size
    # A billion ways to start, from either end, and none to finish.
    half = "a" * (run // 2)
    yield "b" + "a" * run + "c", half + "b"
    yield "b" + "a" * run + "c", "c" + half
    # Both positions run to several digits, and the counts between them differ.
    t = LETTERS[: min(size, 15)]
    yield (t * 12)[:size], t
    # 73 to the fifth only just fits in 32 bits.
    yield "".join(letter * min(size // 5, 73) for letter in "abcde"), "abcde"
