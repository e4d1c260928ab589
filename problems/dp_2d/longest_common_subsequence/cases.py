from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (3, 4, 5, 5, 6, 7, 9, 12, 22, 40)
MAX_SIZE = 1_000
PROPERTIES = {
    "the lengths differ": lambda a, b: len(a) != len(b),
    "a letter repeats within a string": lambda a, b: len(set(a)) < len(a) or len(set(b)) < len(b),
    "the first letters are equal": lambda a, b: a[0] == b[0],
}


def validate(text1: str, text2: str) -> None:
    sized("text1", text1, 1, 1_000)
    sized("text2", text2, 1, 1_000)
    made_of("a string", (text1, text2), LOWERCASE)


def edges() -> Iterator[Args]:
    return product(every_string("ab", 2), every_string("ab", 3))


def generate(rng: Random, size: int) -> Args:
    if size > 10 and rng.random() < 0.5:
        # What they share starts one string and ends the other, far from the table's diagonal.
        shared = text(rng, size // 2)
        return shuffled(rng, (text(rng, size // 2) + shared, shared + text(rng, size // 2)))
    letters = rng.choice([few_letters(rng), LOWERCASE[:8]])
    return shuffled(rng, (text(rng, size, letters), text(rng, rng.randint(2, size), letters)))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield text(rng, size), text(rng, size // 2)
    yield "z" * (size // 8), "z" * size
    yield text(rng, size // 8, "abc"), text(rng, size // 8, "xyz")
    # The answer is too large for a byte, and lies far from the table's diagonal.
    shared = text(rng, size * 13 // 50)
    yield "y" * (size // 9) + shared, shared + "z" * (size // 9)
