from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import few_letters, text

MAX_SIZE = 100
PROPERTIES = {
    "word1 is longer": lambda word1, word2: len(word1) > len(word2),
    "word2 is longer": lambda word1, word2: len(word1) < len(word2),
}


def validate(word1: str, word2: str) -> None:
    for name, word in (("word1", word1), ("word2", word2)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, LOWERCASE)


def edges() -> Iterator[Args]:
    for first, second in product(range(1, 6), repeat=2):
        yield "abcde"[:first], "vwxyz"[:second]


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([LOWERCASE, few_letters(rng)])
    return shuffled(rng, (text(rng, length, letters) for length in (size, rng.randint(1, size))))


def worst(rng: Random, size: int) -> Iterator[Args]:
    for first, second in ((size, size), (size, 1), (1, size), (size - 1, size)):
        yield text(rng, first), text(rng, second)
