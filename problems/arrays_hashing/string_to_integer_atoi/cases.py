from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import DIGITS, LOWERCASE, UPPERCASE, Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, text

SIZES = (1, 2, 3, 4, 6, 9, 10, 10, 11, 22)
MAX_SIZE = 200
PROPERTIES = {
    "s is empty or all spaces": lambda s: not s.strip(),
    "s has several signs": lambda s: s.count("+") + s.count("-") > 1,
    "s has ten or more digits": lambda s: sum(map(str.isdigit, s)) >= 10,
    "s starts with a space": lambda s: s.startswith(" "),
}


def validate(s: str) -> None:
    sized("s", s, 0, MAX_SIZE)
    made_of("s", s, LOWERCASE + UPPERCASE + DIGITS + " +-.")


def edges() -> Iterator[Args]:
    for s in every_string(" +-7a", 2, 0):
        yield (s,)
    for s in (
        "+-3",
        "-+3",
        "--3",
        "++3",
        "- 3",
        "3 4",
        "3-4",
        ".5",
        "1.9",
        "1e3",
        "0x1F",
        "0-4",
        "00+4",
        "a 12",
        "-0",
        "inf",
        "nan",
        "-Infinity",
    ):
        yield (s,)
    for sign, step in product(("", "-", "+"), (-10, -2, -1, 0, 1, 2, 3)):
        yield (f"{sign}{2**31 + step}",)
    for number in (2**32 + 5, 2**63, -(2**63) - 1, 2**64 + 5):
        yield (str(number),)


def generate(rng: Random, size: int) -> Args:
    limit = 2 ** rng.choice([31, 31, 31, 32, 63, 64]) + rng.randint(-1, 1) * rng.choice([1, 2, 10])
    near = str(limit) + text(rng, rng.choice([0, 0, 1, 2]), DIGITS)
    digits = near if rng.random() < 0.3 else text(rng, size, DIGITS)
    sign = rng.choice(["", "", "-", "-", "+", text(rng, 2, " +-.e")])
    zeros = "0" * rng.choice([0, 0, 0, 1, 12])
    tail = text(rng, rng.randint(0, 3), " +-.aeZ19")
    return (" " * rng.choice([0, 0, 1, 3]) + sign + zeros + digits + tail,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("9" * size,)
    yield ("-" + "0" * (size - 3) + "64",)
    yield (" " * size,)
    yield (" " * (size - 1) + "6",)
