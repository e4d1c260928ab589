from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import uniform

SIZES = (2, 3, 3, 4, 5, 6, 8, 11, 17, 21, 40)
MAX_SIZE = 100
PROPERTIES = {
    "the last digit is 9": lambda digits: digits[-1] == 9,
    "every digit is 9": lambda digits: set(digits) == {9},
    "there are over 15 digits": lambda digits: len(digits) > 15,
}


def validate(digits: list[int]) -> None:
    sized("digits", digits, 1, 100)
    each_between("digits", digits, 0, 9)
    require(digits[0] or len(digits) == 1, "the number may not start with 0")


def edges() -> Iterator[Args]:
    for number in (*range(12), 19, 89, 90, 98, 909, 989, 999):
        yield ([int(digit) for digit in str(number)],)
    # One more is just too large for a machine's numbers.
    for number in (2**31 - 1, 2**32 - 1, 2**53, 2**63 - 1, 2**64 - 1, 10**10 - 1, 10**19 - 1):
        yield ([int(digit) for digit in str(number)],)


def generate(rng: Random, size: int) -> Args:
    nines = rng.choice([0, 1, rng.randint(0, size)])
    digits = [rng.randint(1, 9), *rng.choices([*range(10), 0, 9, 9], k=size - 1)]
    return (digits[: size - nines] + [9] * nines,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([9] * size,)
    yield ([8] + [9] * (size - 1),)
    yield ([1, *uniform(rng, size - 1, 0, 9)],)
