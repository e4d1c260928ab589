from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, between

SIZES = (2, 3, 4, 5, 7, 9, 10, 10, 10, 10)
MAX_SIZE = 10
PROPERTIES = {
    "x is negative": lambda x: x < 0,
    "x ends in 0": lambda x: x % 10 == 0,
    "the reversal does not fit in 32 bits": lambda x: _flipped(abs(x)) > INT_MAX,
}


def _flipped(number: int) -> int:
    return int(str(number)[::-1])


def validate(x: int) -> None:
    between("x", x, INT_MIN, INT_MAX)


def edges() -> Iterator[Args]:
    # The last two reverse to the nearest possible values on each side of the limit.
    for x in (0, 1, 9, 10, 11, 12, 100, 101, 10**9, INT_MAX, 1463847412, 1563847412):
        yield from [(x,), (-x,)]
    yield (INT_MIN,)


def generate(rng: Random, size: int) -> Args:
    x = rng.randint(10 ** (size - 1), min(10**size - 1, INT_MAX))
    if size == 10 and rng.random() < 0.6:
        reach = 10 ** rng.randint(1, 7)
        x = _flipped((INT_MAX // 10 + rng.randint(-reach, reach)) * 10 + 1)
    return (rng.choice([x, -x]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    x = int("1234567891"[:size])
    yield from [(x,), (-x,)]
