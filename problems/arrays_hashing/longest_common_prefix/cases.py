from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import every_list
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 5, 7, 15)
MAX_SIZE = 200
PROPERTIES = {
    "a string is empty": lambda strs: "" in strs,
    "there is only one string": lambda strs: len(strs) == 1,
    "one string begins all the others": lambda strs: max(strs).startswith(min(strs)),
    "a string is shorter than the first": lambda strs: min(map(len, strs)) < len(strs[0]),
}


def validate(strs: list[str]) -> None:
    sized("strs", strs, 1, MAX_SIZE)
    for word in strs:
        sized("each string", word, 0, MAX_SIZE)
    made_of("strs", strs, LOWERCASE)


def edges() -> Iterator[Args]:
    for strs in every_list(every_string("ab", 2, 0), 2):
        yield (strs,)
    for strs in every_list(("", "a", "ab"), 3, 3):
        yield (strs,)


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    stem = text(rng, rng.randint(1, rng.choice([3, 5, 12])), letters)
    strs = [stem + text(rng, rng.randint(0, 3), letters) for _ in range(size)]
    # A string is cut short, differs in one letter, or holds the stem further along.
    for i in rng.sample(range(size), min(size, rng.choice([0, 1, 1, 2]))):
        cut = stem[: rng.randrange(len(stem))]
        strs[i] = rng.choice([cut, near_miss(rng, strs[i], letters), letters[0] + strs[i]])
    return (strs,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    word = text(rng, size)
    yield ([word] * size,)
    yield ([word] * (size - 1) + [word[:-1]],)
    yield ([word] * (size - 1) + [near_miss(rng, word, LOWERCASE)],)
    yield (["a" * length for length in reversed(range(size))],)
