from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, require, sized
from trainer.catalog.inputs.strings import every_string, text

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 30, 100)
MAX_SIZE = 50_000
PRINTABLE = "".join(map(chr, range(32, 127)))
PROPERTIES = {
    "no character repeats": lambda s: len(set(s)) == len(s),
    "two neighbours are equal": lambda s: any(a == b for a, b in pairwise(s)),
    "a character is not a small letter": lambda s: not set(s) <= set(LOWERCASE),
}


def validate(s: str) -> None:
    sized("s", s, 0, MAX_SIZE)
    require(s.isascii() and s.isprintable(), "s may hold only printable ASCII characters")


def edges() -> Iterator[Args]:
    for s in (*every_string("ab", 4, 0), " ", "  ", "aA", "~ ~", "xyxz", PRINTABLE):
        yield (s,)


def generate(rng: Random, size: int) -> Args:
    pool = rng.choice([LOWERCASE, LOWERCASE, PRINTABLE])
    alphabet = "".join(rng.sample(pool, min(26, rng.randint(2, size))))
    return (text(rng, size, alphabet),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Kept short: extending from every start is allowed, and takes 95 steps a character here.
    yield ((PRINTABLE * (size // 95 + 1))[: size // 8 + 1],)
    yield (text(rng, size // 2, PRINTABLE),)
    yield ("a" * (size - 2) + "bc",)
