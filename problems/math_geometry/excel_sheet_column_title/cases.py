from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between

SIZES = (2, 2, 3, 3, 4, 5, 6, 7)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "the number is a multiple of 26": lambda number: number % 26 == 0,
    "the number is above 26": lambda number: number > 26,
}


def validate(number: int) -> None:
    between("columnNumber", number, 1, INT_MAX)


def edges() -> Iterator[Args]:
    yield from ((number,) for number in range(1, 56))
    for power in range(2, 7):
        all_z = sum(26**place for place in range(1, power + 1))
        yield from ((start + step,) for start in (26**power, all_z) for step in (-1, 0, 1))


def generate(rng: Random, size: int) -> Args:
    digits = (rng.choice([1, 25, 26, rng.randint(1, 26)]) for _ in range(size))
    return (sum(digit * 26**place for place, digit in enumerate(digits)) % INT_MAX or 1,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from ((number,) for number in (size, size - 1, max(1, size - size % 26)))
