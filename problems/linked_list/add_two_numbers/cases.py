from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import shuffled, uniform

SIZES = (*range(1, 9), 11, 21, 40)
MAX_SIZE = 100
PROPERTIES = {
    "the lengths differ": lambda l1, l2: len(l1) != len(l2),
    "the sum is longer than both numbers": lambda l1, l2: (
        _number(l1) + _number(l2) >= 10 ** max(len(l1), len(l2))
    ),
    "a column carries": lambda l1, l2: any(a + b > 9 for a, b in zip(l1, l2)),
}


def _number(digits: list[int]) -> int:
    return sum(digit * 10**place for place, digit in enumerate(digits))


def _digits(number: int) -> list[int]:
    return [int(digit) for digit in reversed(str(number))]


def validate(l1: list[int], l2: list[int]) -> None:
    for name, digits in (("l1", l1), ("l2", l2)):
        sized(name, digits, 1, 100)
        each_between(name, digits, 0, 9)
        require(digits[-1] or digits == [0], f"{name} may end in 0 only if it is [0]")


def edges() -> Iterator[Args]:
    yield from product(map(_digits, (0, 1, 5, 9, 10, 99, 199, 1_000)), repeat=2)
    # Each number fits a machine's integer or float, and the sum just does not.
    for bits in (31, 32, 53, 63, 64):
        yield _digits(2**bits - 1), [2]
        yield _digits(2 ** (bits - 1)), _digits(2 ** (bits - 1) + 1)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.2:  # the sum is near a power of ten, so a carry runs all the way or fails
        first = rng.randrange(10**size - 1)
        return _digits(first), _digits(10**size - first + rng.randint(-2, 2))
    pool = rng.choice([range(10), range(10), (0, 1, 9, 9), (4, 5)])
    lengths = shuffled(rng, (size, rng.randint(1, size)))
    return [_digits(_number(rng.choices(pool, k=length))) for length in lengths]


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield [9] * size, [9] * size
    yield [1], [9] * size
    yield [*uniform(rng, size - 1, 0, 9), 1], [*uniform(rng, size - 2, 0, 9), 7]
