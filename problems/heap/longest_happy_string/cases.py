from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, each_between, require
from trainer.catalog.inputs.arrays import shuffled

SIZES = (3, 4, 5, 6, 8, 10, 14, 20, 33)
MAX_SIZE = 100
PROPERTIES = {
    "a count is 0": lambda *counts: 0 in counts,
    "some letters must be left over": lambda *counts: 3 * max(counts) > 2 * sum(counts) + 2,
}


def validate(a: int, b: int, c: int) -> None:
    each_between("a, b and c", (a, b, c), 0, MAX_SIZE)
    require(a + b + c > 0, "a, b and c may not all be 0")


def objection(args: Args, expected: str, got: str) -> str | None:
    if not set(got) <= set("abc"):
        return "The answer may hold only a, b and c."
    for letter, count in zip("abc", args):
        if got.count(letter) > count:
            return f"It has {got.count(letter)} of {letter}, and only {count} may be used."
        if letter * 3 in got:
            return f"It has {letter} three times in a row."
    return f"A string of {len(expected)} letters can be made." if len(got) < len(expected) else None


def edges() -> Iterator[Args]:
    return filter(any, product(range(5), repeat=3))


def generate(rng: Random, size: int) -> Args:
    b, c = rng.randint(0, size), rng.randint(0, size // 2)
    a = rng.choice([2 * (b + c) + rng.randint(1, 4), b + 1, rng.randint(1, 3 * size)])
    return shuffled(rng, [min(a, MAX_SIZE), b, c])


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from ((size, size, size), (0, size, size), (size // 4, size // 5, size), (1, size, 0))
