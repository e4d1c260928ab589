from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, distinct, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, near_miss, text, words

SIZES = (3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24)
MAX_SIZE = 50
PROPERTIES = {
    "one word begins another": lambda s, dictionary: any(
        a != b and a.startswith(b) for a, b in product(dictionary, repeat=2)
    ),
    "a word occurs more than once": lambda s, dictionary: any(
        s.find(word) != s.rfind(word) for word in dictionary
    ),
    "the string ends in a word": lambda s, dictionary: s.endswith(tuple(dictionary)),
    "no word occurs": lambda s, dictionary: not any(word in s for word in dictionary),
}


def validate(s: str, dictionary: list[str]) -> None:
    sized("s", s, 1, MAX_SIZE)
    made_of("s", s, LOWERCASE)
    sized("dictionary", dictionary, 1, MAX_SIZE)
    for word in dictionary:
        sized("each word", word, 1, MAX_SIZE)
    made_of("dictionary", dictionary, LOWERCASE)
    distinct("dictionary", dictionary)


def edges() -> Iterator[Args]:
    yield from product(every_string("az", 3), (["a"], ["az"], ["aa", "aza"]))
    yield "abcde", ["ab", "bcde"]  # The word that starts and ends first is best left out.
    yield "abcdef", ["bcde", "abc", "def"]  # So is the longest.
    yield "acdb", ["cd", "ab"]  # Taking a word out does not join its neighbours.


def generate(rng: Random, size: int) -> Args:
    letters = rng.choice([few_letters(rng), few_letters(rng), LOWERCASE])
    s = text(rng, size, letters)
    found = []
    for _ in range(rng.randint(2, 2 + size // 2)):
        start = rng.randrange(size - 1)
        word = s[start : start + rng.choice([1, 2, 2, 3, 3, 4, 5, 8])]
        spoilt = [near_miss(rng, word, letters), word + rng.choice(letters)]
        found.append(rng.choice(spoilt) if rng.random() < 0.25 else word)
    return s, list(dict.fromkeys(found))


def worst(rng: Random, size: int) -> Iterator[Args]:
    runs = ["a" * length for length in range(1, size + 1)]
    yield "a" * (size - 1) + "b", runs
    yield "a" * (size - 1 + size % 2), runs[1::2]
    yield text(rng, size, "ab"), words(rng, size, 6, "ab")
    yield text(rng, size, "ab"), shuffled(rng, every_string("ab", 3, 3))[1:]
    s = text(rng, size)
    yield s, [s[:-1], s, s[1]]
    useless = words(rng, size, size, LOWERCASE[:-1])
    for dictionary in (useless, ["zzz", *useless[1:]], [*useless[1:], "zzz"]):
        yield "z" * size, dictionary
