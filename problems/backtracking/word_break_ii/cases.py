from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, distinct, each_between, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled, uniform
from trainer.catalog.inputs.strings import few_letters, near_miss, text, words

SIZES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20)
MAX_SIZE = 20
PROPERTIES = {
    "s is itself a word": lambda s, words: s in words,
    "there is no sentence": lambda s, words: not _answer_length(s, words),
    "a word is a prefix of another": lambda s, words: any(
        b.startswith(a) for a, b in pairwise(sorted(words))
    ),
}


def _answer_length(s: str, dictionary: list[str]) -> int:
    known = set(dictionary)
    ways, pieces = [1] + [0] * len(s), [0] * (len(s) + 1)
    for start, end in combinations(range(len(s) + 1), 2):
        if s[start:end] in known:
            ways[end] += ways[start]
            pieces[end] += pieces[start] + ways[start]
    return ways[-1] * (len(s) - 1) + pieces[-1]


def validate(s: str, dictionary: list[str]) -> None:
    sized("s", s, 1, 20)
    made_of("s", s, LOWERCASE)
    sized("wordDict", dictionary, 1, 1000)
    each_between("the lengths in wordDict", map(len, dictionary), 1, 10)
    made_of("wordDict", dictionary, LOWERCASE)
    distinct("wordDict", dictionary)
    require(
        _answer_length(s, dictionary) <= 10**5,
        "the sentences may have at most 100,000 characters in all",
    )


def edges() -> Iterator[Args]:
    for s in ("a", "aa", "ab", "aba"):
        for dictionary in (["a"], ["b"], ["ab"], ["a", "b"], ["aa", "a"], ["ab", "ba", "a"]):
            yield s, dictionary
    yield LOWERCASE[:20], [LOWERCASE[:10], LOWERCASE[10:20]]
    yield "z" * 20, ["z"]


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    while True:
        s = text(rng, size, letters)
        dictionary = words(rng, rng.randint(1, 3), 3, letters)
        for _ in range(rng.randint(1, 3)):
            cuts = sorted({0, size, *uniform(rng, rng.randint(0, size // 2 + 1), 1, size)})
            dictionary += [s[start:end][:10] for start, end in pairwise(cuts)]
        if rng.random() < 0.3:
            s = near_miss(rng, s, letters)
        if _answer_length(s, dictionary) <= 5000:
            return s, shuffled(rng, dict.fromkeys(dictionary))


def worst(rng: Random, size: int) -> Iterator[Args]:
    runs = ["a" * length for length in range(1, 11)]
    yield "a" * (size - 1) + "b", runs
    yield "a" * (size // 2) + "b" + "a" * (size // 2 - 1), runs
    yield "a" * min(size, 13), runs
    yield "a" * size, runs[1:5]
    others = words(rng, 997, 10, LOWERCASE[2:])
    yield ("ab" * size)[:size], shuffled(rng, [*others, "a", "b", "ab"])
