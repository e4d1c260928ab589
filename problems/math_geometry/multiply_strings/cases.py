from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import DIGITS, Args, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import text

SIZES = (1, 2, 2, 3, 3, 4, 5, 7, 10, 20, 30)
MAX_SIZE = 200
PROPERTIES = {
    "a number is 0": lambda num1, num2: "0" in (num1, num2),
    "a number ends in 0": lambda num1, num2: "0" in (num1[-1], num2[-1]),
    "the lengths differ": lambda num1, num2: len(num1) != len(num2),
    "the product has as many digits as both": lambda num1, num2: (
        len(str(int(num1) * int(num2))) == len(num1 + num2)
    ),
}


def validate(num1: str, num2: str) -> None:
    for name, number in (("num1", num1), ("num2", num2)):
        sized(name, number, 1, 200)
        made_of(name, number, DIGITS)
        require(number == "0" or number[0] != "0", f"{name} may not start with 0")


def edges() -> Iterator[Args]:
    yield from product(("0", "1", "5", "9", "10", "99", "202"), repeat=2)
    # The largest product of each length, and the first that a machine's numbers cannot hold.
    for length in range(5, 22):
        yield "9" * (length // 2), "9" * (length - length // 2)
    for bits in (31, 32, 63, 64):
        yield str(2**16), str(2 ** (bits - 16))


def _number(rng: Random, length: int) -> str:
    return rng.choice(DIGITS[1:]) + text(rng, length - 1, rng.choice([DIGITS, DIGITS, "09", "001"]))


def generate(rng: Random, size: int) -> Args:
    return shuffled(rng, (_number(rng, size), _number(rng, rng.randint(1, size))))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield "9" * size, "9" * size
    yield "7" + text(rng, size - 1, DIGITS), _number(rng, size)
    yield "1" + "0" * (size - 1), "1" + "0" * (size - 1)
    yield "0", _number(rng, size)
    yield _number(rng, size), "7"
