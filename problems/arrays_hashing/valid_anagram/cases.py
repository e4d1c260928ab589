from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import ALIKE, every_string, few_letters, near_miss, text

SIZES = (2, 3, 4, 5, 6, 7, 8, 12, 30, 90)
MAX_SIZE = 50_000
PROPERTIES = {
    "the lengths differ": lambda s, t: len(s) != len(t),
    "a letter repeats in s": lambda s, t: len(set(s)) < len(s),
    "both strings use the same set of letters": lambda s, t: set(s) == set(t),
}


def validate(s: str, t: str) -> None:
    for name, word in (("s", s), ("t", t)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, LOWERCASE)


def edges() -> Iterator[Args]:
    yield from product(every_string("az", 2), repeat=2)
    yield from [("ac", "bb"), ("ad", "bc"), ("aab", "abb"), ("aabbb", "aaabb")]
    # Sums, sums of squares and XORs of the codes agree, though the counts do not.
    yield from [("aadd", "bbcc"), ("aaabccc", "abbbbbc"), ("aaeeff", "bbccgg")]
    # The longer words also agree in which letters occur, and in their XOR.
    for one, other in ALIKE:
        yield one, other
        yield one * 3 + other, other * 3 + one
    yield "a" * 64 + "bz", "a" * 64 + "cy"  # a product of primes overflows to 0
    # Counts packed as the digits of one number agree when a digit carries into the next.
    for base in (2, 3, 4, 8, 10, 16, 26, 31, 32, 256):
        yield "a" * base + "c", "b" * (base + 1)
        yield "c" * base + "a", "b" * (base + 1)
    yield LOWERCASE, LOWERCASE[::-1]
    yield "a" * 257 + "b", "a" + "b" * 257


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), few_letters(rng), LOWERCASE])
    s = text(rng, size, letters)
    if size <= 3 and rng.random() < 0.3:
        return s, text(rng, size, letters)
    t = "".join(shuffled(rng, s))
    wrong = [near_miss(rng, t, letters), near_miss(rng, t, letters), t[1:], t + rng.choice(t)]
    return s, t if rng.random() < 0.45 else rng.choice(wrong)


def worst(rng: Random, size: int) -> Iterator[Args]:
    s = text(rng, size)
    t = "".join(shuffled(rng, s))
    yield s, t
    yield s[:-1] + "y", s[:-1] + "z"
