from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import (
    UPPERCASE,
    Args,
    between,
    made_of,
    sized,
)
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 20, 40, 100)
MAX_SIZE = 100_000
PROPERTIES = {
    "k is 0": lambda s, k: k == 0,
    "the whole string can be made equal": lambda s, k: max(Counter(s).values()) + k >= len(s),
    "s has more than two different letters": lambda s, k: len(set(s)) > 2,
}


def validate(s: str, k: int) -> None:
    sized("s", s, 1, MAX_SIZE)
    made_of("s", s, UPPERCASE)
    between("k", k, 0, len(s))


def edges() -> Iterator[Args]:
    for s in every_string("AZ", 3):
        for k in range(len(s) + 1):
            yield s, k
    yield "BCAAA", 2
    yield "AAABC", 2
    yield "BAAAC", 2
    yield UPPERCASE, 5


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng, UPPERCASE)] * 4 + [UPPERCASE])
    return text(rng, size, letters), rng.randint(0, rng.choice([1, 2, size // 3, size]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield text(rng, size, UPPERCASE), size // 3
    yield text(rng, size // 5, "XYZ"), size // 50
    yield "A" * (size // 4), 0
