from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import (
    LOWERCASE,
    UPPERCASE,
    Args,
    made_of,
    sized,
)
from trainer.catalog.inputs.arrays import (
    shuffled,
)
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (2, 3, 4, 5, 6, 8, 10, 14, 30, 90)
MAX_SIZE = 2_000
LETTERS = LOWERCASE + UPPERCASE
PROPERTIES = {
    "every count is even": lambda s: all(n % 2 == 0 for n in Counter(s).values()),
    "several counts are odd": lambda s: sum(n % 2 for n in Counter(s).values()) > 1,
    "a letter occurs in both cases": lambda s: len(set(s.lower())) < len(set(s)),
}


def validate(s: str) -> None:
    sized("s", s, 1, MAX_SIZE)
    made_of("s", s, LETTERS)


def edges() -> Iterator[Args]:
    for s in (*every_string("aAz", 3), "aaabbb", "aaaaabbbccc", LETTERS, LETTERS * 2):
        yield (s,)


def generate(rng: Random, size: int) -> Args:
    s = text(rng, size, rng.choice([few_letters(rng, LETTERS), "aAzZ", LETTERS]))
    return ("".join(shuffled(rng, s * 2)) if rng.random() < 0.2 else s,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (text(rng, size, LETTERS),)
    yield ("Z" * size,)
