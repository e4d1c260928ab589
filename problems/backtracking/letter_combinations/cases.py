from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, text

KEYS = "23456789"
SIZES = (3, 3, 4)
COUNT = 150
MAX_SIZE = 4
PROPERTIES = {
    "digits holds 7 or 9": lambda digits: "7" in digits or "9" in digits,
    "a digit repeats": lambda digits: len(set(digits)) < len(digits),
    "there is one digit": lambda digits: len(digits) == 1,
}


def validate(digits: str) -> None:
    sized("digits", digits, 1, 4)
    made_of("digits", digits, KEYS)


def edges() -> Iterator[Args]:
    for digits in every_string(KEYS, 2):
        yield (digits,)


def generate(rng: Random, size: int) -> Args:
    return (text(rng, size, KEYS),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ("7" * size,)
    yield (text(rng, size, "79"),)
