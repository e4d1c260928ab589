from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import every_list, shuffled
from trainer.catalog.inputs.strings import ALIKE, few_letters, near_miss, text

SIZES = (2, 3, 3, 4, 5, 6, 8, 10, 25)
MAX_SIZE = 10_000
PROPERTIES = {
    "a word is empty": lambda strs: "" in strs,
    "a word repeats": lambda strs: len(set(strs)) < len(strs),
    "a word has ten or more letters": lambda strs: max(map(len, strs)) >= 10,
}


def validate(strs: list[str]) -> None:
    sized("strs", strs, 1, MAX_SIZE)
    for word in strs:
        sized("each word", word, 0, 100)
    made_of("strs", strs, LOWERCASE)


def edges() -> Iterator[Args]:
    for strs in every_list(("", "a", "az", "za"), 2):
        yield (strs,)
    yield (["ad", "bc", "aab", "abb", "ab", "aa", "bb", "af", "cb"],)
    yield (["a" * 100, "a" * 99 + "z", "z" + "a" * 99, "a" * 99],)
    yield (["aaabccc", "abbbbbc", "aaeeff", "bbccgg"],)
    yield (list(LOWERCASE),)
    # Counts that read alike when they are written with nothing between them.
    yield (["a" + "b" * 11, "a" * 11 + "b"],)
    yield (["b" + "c" * 10, "b" * 11, "b" + "d" * 10, "b" * 10 + "c"],)
    # The longer words also agree in which letters occur, and in their XOR.
    for one, other in ALIKE:
        yield ([one, other, one * 3 + other, other * 3 + one],)
    # Counts packed as the digits of one number agree when a digit carries into the next.
    for base in (2, 3, 4, 8, 10, 16, 26, 27, 31, 32, 64):
        yield (["a" * base + "c", "b" * (base + 1), "c" * base + "a", "a" * base, "b"],)


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), few_letters(rng), LOWERCASE])
    longest = rng.choice([2, 4, 6, 25])
    roots = [text(rng, rng.randint(0, longest), letters) for _ in range(size // 2 + 1)]
    roots.append(near_miss(rng, roots[0] or "a", letters))
    return (["".join(shuffled(rng, rng.choice(roots))) for _ in range(size)],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([text(rng, 8) for _ in range(size)],)
    yield ([text(rng, 3, "abcdef") for _ in range(size * 2 // 3)],)
    # No two are anagrams, so a key that is a small number must confuse some of them.
    yield (list(map("".join, combinations_with_replacement(LOWERCASE, 3)))[:size],)
    yield ([text(rng, 100, "xyz") for _ in range(size // 20 + 1)],)
