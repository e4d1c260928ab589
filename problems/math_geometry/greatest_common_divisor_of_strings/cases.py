from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import UPPERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text

SIZES = (1, 2, 2, 3, 3, 4, 5, 6)
MAX_SIZE = 1_000
PROPERTIES = {
    "there is no common unit": lambda str1, str2: str1 + str2 != str2 + str1,
    "str2 is the longer": lambda str1, str2: len(str2) > len(str1),
}


def validate(str1: str, str2: str) -> None:
    for name, word in (("str1", str1), ("str2", str2)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, UPPERCASE)


def edges() -> Iterator[Args]:
    return product(every_string("AB", 3), repeat=2)


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng, UPPERCASE)
    unit = text(rng, rng.randint(1, 3), letters)
    first, second = (unit * rng.randint(1, size + 2) for _ in range(2))
    spoilt = [near_miss(rng, second, letters), second + unit[0], second[1:] + second[0]]
    return shuffled(rng, [first, rng.choice([second, second, second, *spoilt])])


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield "A" * size, "A" * (size - 1)
    yield "A" * size, "A" * (size - 1) + "B"
    yield "A" * size, "A"
    yield "AB" * (size // 2), "AB" * (size * 3 // 8)
