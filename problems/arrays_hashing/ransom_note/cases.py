from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text

SIZES = (1, 2, 3, 4, 5, 6, 8, 12, 30, 90)
MAX_SIZE = 100_000
PROPERTIES = {
    "a letter repeats in the note": lambda ransomNote, magazine: (
        len(set(ransomNote)) < len(ransomNote)
    ),
    "the magazine is longer than the note": lambda ransomNote, magazine: (
        len(magazine) > len(ransomNote)
    ),
}


def validate(ransomNote: str, magazine: str) -> None:
    for name, word in (("ransomNote", ransomNote), ("magazine", magazine)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, LOWERCASE)


def edges() -> Iterator[Args]:
    yield from product(every_string("az", 2), repeat=2)
    yield LOWERCASE, LOWERCASE[::-1]
    yield "a" * 257, "a" + "b" * 256
    for count in (128, 256, 1_000):
        yield "z" * count, "z" * count
        yield "z" * (count + 1), "y" + "z" * count


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), few_letters(rng), LOWERCASE])
    note = text(rng, size, letters)
    stock = rng.choice([note, note, near_miss(rng, note, letters), note[1:] or "q"])
    spare = text(rng, rng.choice([0, 1, 3]), rng.choice([letters, LOWERCASE]))
    return note, "".join(shuffled(rng, stock + spare))


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Each letter is found only at the far end of what remains of the magazine.
    note = "".join(sorted(text(rng, size // 5 + 1)))
    yield note, note[::-1]
    yield "a" * (size // 10) + "z", text(rng, size - 1, "ab") + "z"
    yield "z" * size, "y"
    yield "z" * (size // 20 + 1), "z" * (size * 2 // 3)  # a count beyond 16 bits
