from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between

SIZES = (3, 4, 5, 6, 8, 10, 12, 16, 20, 27)
MAX_SIZE = 10**8
PROPERTIES = {
    "n is 1": lambda n, x: n == 1,
    "n is a power of two": lambda n, x: n.bit_count() == 1,
    "x has only 1s in binary": lambda n, x: x & (x + 1) == 0,
    "the answer needs 32 bits or more": lambda n, x: (n - 1).bit_length() + x.bit_count() > 31,
}


def validate(n: int, x: int) -> None:
    between("n", n, 1, MAX_SIZE)
    between("x", x, 1, MAX_SIZE)


def edges() -> Iterator[Args]:
    yield from product(range(1, 10), range(1, 12))
    # With 26 ones in x, the answer crosses 31 and then 32 bits while n is still small.
    yield from product((1, 2, 32, 33, 64, 65), (2**26 - 1, 2**26, MAX_SIZE))


def generate(rng: Random, size: int) -> Args:
    n = rng.choice([rng.getrandbits(size), 2 ** rng.randrange(size) + rng.randint(0, 1)])
    width = rng.choice([size, size, 26])
    a, b = rng.getrandbits(width), rng.getrandbits(width)
    x = rng.choice([a, a | b, a & b])
    return min(MAX_SIZE, max(1, n)), min(MAX_SIZE, max(1, x))


def worst(rng: Random, size: int) -> Iterator[Args]:
    for x in (2**26 - 1, 1, 2**26, MAX_SIZE, 0x5555555, 0x2AAAAAA):
        yield size, x
