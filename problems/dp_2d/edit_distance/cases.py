from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (3, 4, 5, 5, 6, 7, 9, 12, 22)
MAX_SIZE = 500
PROPERTIES = {
    "a word is empty": lambda a, b: not (a and b),
    "word1 is longer": lambda a, b: len(a) > len(b),
    "word2 is longer": lambda a, b: len(a) < len(b),
}


def validate(word1: str, word2: str) -> None:
    sized("word1", word1, 0, 500)
    sized("word2", word2, 0, 500)
    made_of("a word", (word1, word2), LOWERCASE)


def edges() -> Iterator[Args]:
    return product(every_string("ab", 2, 0), repeat=2)


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), LOWERCASE])
    a = b = text(rng, size, letters)
    for _ in range(rng.randint(1, size)):
        i = rng.randint(0, len(b))
        b = b[:i] + text(rng, rng.randint(0, 1), letters) + b[i + rng.randint(0, 1) :]
    return shuffled(rng, (a, b))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield text(rng, size), text(rng, size)
    yield "a" * size, "z" * (size // 10)
    yield "", "z" * size
    # The best edits shift the whole word, far from the table's diagonal.
    shared = text(rng, size // 3)
    yield "a" * (size // 5) + shared, shared + "z" * (size // 5)
