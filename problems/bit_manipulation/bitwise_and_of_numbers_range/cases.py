from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between

SIZES = (5, 6, 7, 8, 10, 12, 16, 24, 31, 31)
MAX_SIZE = 31
PROPERTIES = {
    "left equals right": lambda left, right: left == right,
    "left is 0": lambda left, right: left == 0,
    "right has more bits than left": lambda left, right: right.bit_length() > left.bit_length(),
    "right is at least 2³⁰": lambda left, right: right >= 2**30,
}


def validate(left: int, right: int) -> None:
    between("left", left, 0, INT_MAX)
    between("right", right, left, INT_MAX)


def edges() -> Iterator[Args]:
    yield from combinations_with_replacement(range(13), 2)
    yield from combinations_with_replacement(range(INT_MAX - 2, INT_MAX + 1), 2)
    for power in (2**4, 2**8, 2**16, 2**29, 2**30):
        yield from combinations_with_replacement((power - 1, power, power + 1), 2)


def generate(rng: Random, size: int) -> Args:
    # The two share their high bits, and part within the lowest `free` of them.
    free = rng.randint(1, size)
    shared = rng.getrandbits(size) >> free << free
    if rng.random() < 0.25:
        # A short range in which a carry runs through many bits.
        middle = shared + 2 ** (free - 1)
        return max(0, middle - rng.randint(1, 3)), min(INT_MAX, middle + rng.randint(0, 2))
    return sorted(shared + rng.getrandbits(free) for _ in range(2))


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The result never reaches 0 here, so a loop cannot stop early.
    yield 2 ** (size - 1), 2**size - 1
    yield 2 ** (size - 1) + 1, 2**size - 2
    yield 2 ** (size - 2), 2**size - 1
    yield 0, 2**size - 1
