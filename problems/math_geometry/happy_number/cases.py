from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between

SIZES = (3, 3, 4, 5, 6, 7, 8, 9, 10)
MAX_SIZE = 10
PROPERTIES = {
    "n has one digit": lambda n: n < 10,
    "a digit is 0": lambda n: "0" in str(n),
    "the numbers pass through 7": lambda n: 7 in _sequence(n),
}


def _sequence(n: int) -> list[int]:
    seen = []
    while n not in seen:
        seen.append(n)
        n = sum(int(digit) ** 2 for digit in str(n))
    return seen


def validate(n: int) -> None:
    between("n", n, 1, INT_MAX)


def edges() -> Iterator[Args]:
    # 15,999 and 78,999 take unusually many steps, which defeats a fixed number of rounds.
    for n in (*range(1, 101), 1112, 1111111, 15_999, 78_999, 10**9, 1_999_999_999, INT_MAX):
        yield (n,)


def generate(rng: Random, size: int) -> Args:
    happy = rng.random() < 0.55
    while True:
        n = rng.randint(10 ** (size - 1), min(INT_MAX, 10**size - 1))
        if (1 in _sequence(n)) == happy:
            return (n,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (2 * 10 ** (size - 1) - 1,)
