import math
from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, require

SIZES = (2, 3, 5, 8, 12, 20, 50, 200, 900)
MAX_SIZE = INT_MAX
PROPERTIES = {
    "n is negative": lambda x, n: n < 0,
    "n is 0": lambda x, n: n == 0,
    "n is odd": lambda x, n: n % 2 == 1,
    "x is negative": lambda x, n: x < 0,
    "n is -2³¹": lambda x, n: n == INT_MIN,
}


def validate(x: float, n: int) -> None:
    require(-100 < x < 100, "x must be above -100 and below 100")
    require(x != 0 or n > 0, "n must be positive if x is 0")
    require(x == 0 or n * math.log10(abs(x)) <= 4, "the answer must be from -10,000 to 10,000")


def edges() -> Iterator[Args]:
    yield from product((1.0, -1.0, 2.0, -2.0, 0.5), range(-4, 5))
    yield from product((1.0, -1.0), (INT_MIN, INT_MIN + 1, INT_MAX - 1, INT_MAX))
    yield from ((0.0, 1), (0.0, 2), (0.0, INT_MAX), (99.9, 2), (-99.9, -1), (0.001, -1))
    yield from ((2.0, INT_MIN), (0.5, INT_MAX))
    # These are too far from 0 or 1 to be taken for it.
    yield from ((0.0002, -1), (-0.0002, 1), (1 + 1e-13, INT_MIN), (-1 + 1e-12, INT_MAX))


def generate(rng: Random, size: int) -> Args:
    """The answer is never so small that the tolerance would hide a mistake."""
    n = rng.randint(1, size) * rng.choice([1, -1])
    x = min(99.0, max(0.02, 10 ** (rng.uniform(-2, 3.5) / n)))
    return round(x, 2 + len(str(size))) * rng.choice([1, -1]), n


def worst(rng: Random, size: int) -> Iterator[Args]:
    for n in (size, -size - 1, rng.randint(size // 2, size), -rng.randint(size // 2, size)):
        yield (1 + rng.randint(1, 3) / size) * rng.choice([1, -1]), n
