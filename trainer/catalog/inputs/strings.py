"""This module generates strings and lists of words."""

from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import LOWERCASE
from trainer.catalog.inputs.arrays import every_list

ALIKE = (("afgqrw", "bckmuv"), ("bln", "cip"), ("aff", "bbi"))
"""These are no anagrams, but have equal sums of powers up to the fifth, or sums and products."""


def every_string(alphabet: str, longest: int, shortest: int = 1) -> Iterator[str]:
    return map("".join, every_list(alphabet, longest, shortest))


def few_letters(rng: Random, alphabet: str = LOWERCASE) -> str:
    """Draws two to four letters, so that repeats are common; often the first or the last ones."""
    count = min(len(alphabet), rng.randint(2, 4))
    return rng.choice(
        [alphabet[:count], alphabet[-count:], "".join(rng.sample(alphabet, count))],
    )


def text(rng: Random, length: int, alphabet: str = LOWERCASE) -> str:
    return "".join(rng.choices(alphabet, k=length))


def words(rng: Random, count: int, longest: int, alphabet: str = LOWERCASE) -> list[str]:
    """Draws distinct words, fewer than `count` only if the alphabet makes them hard to find."""
    found: dict[str, None] = {}
    for _ in range(count * 5):
        if len(found) < count:
            found[text(rng, rng.randint(1, longest), alphabet)] = None
    return list(found)


def near_miss(rng: Random, word: str, alphabet: str) -> str:
    """Returns the word with one character drawn again."""
    place = rng.randrange(len(word))
    others = alphabet.replace(word[place], "") or alphabet
    return word[:place] + rng.choice(others) + word[place + 1 :]


def false_anagrams() -> Iterator[tuple[str, str]]:
    """Yields pairs of words that are no anagrams, but that a summary of their letters confuses."""
    yield from [("aaabccc", "abbbbbc"), ("aaeeff", "bbccgg"), *ALIKE]
    # These also agree in which letters occur, and in their XOR.
    yield from ((one * 3 + other, other * 3 + one) for one, other in ALIKE)
    yield "a" * 64 + "bz", "a" * 64 + "cy"  # a product of primes overflows to 0
    # Counts packed as the digits of one number agree when a digit carries into the next.
    for base in (2, 3, 4, 8, 10, 16, 26, 31, 32, 256):
        yield "b" * (base + 1), "a" * base + "ca" + "c" * base
    yield "a" * 257 + "b", "a" + "b" * 257
