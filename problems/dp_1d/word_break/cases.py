from collections.abc import Iterator
from itertools import accumulate, pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, distinct, each_between, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import few_letters, near_miss, words

SIZES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40)
COUNT = 400
MAX_SIZE = 300
PROPERTIES = {
    "s is itself a word": lambda s, words: s in words,
    "a word is longer than s": lambda s, words: max(map(len, words)) > len(s),
    "several words can start s": lambda s, words: sum(map(s.startswith, words)) > 1,
}


def validate(s: str, dictionary: list[str]) -> None:
    sized("s", s, 1, 300)
    made_of("s", s, LOWERCASE)
    sized("wordDict", dictionary, 1, 1000)
    each_between("the lengths in wordDict", map(len, dictionary), 1, 20)
    made_of("wordDict", dictionary, LOWERCASE)
    distinct("wordDict", dictionary)


def edges() -> Iterator[Args]:
    for s in ("a", "aa", "ab", "aba", "bbab"):
        for dictionary in (["a"], ["b"], ["ab"], ["a", "b"], ["b", "bba"], ["ab", "ba"]):
            yield s, dictionary
    yield LOWERCASE[:20] * 2, [LOWERCASE[:20]]


def generate(rng: Random, size: int) -> Args:
    """Plants a split, then decoys: longer and shorter words at its cuts, from either end."""
    letters = rng.choice([few_letters(rng), LOWERCASE])
    pool = words(rng, rng.randint(2, 5), max(2, min(20, size // 2)), letters)
    s, cuts = "", [0]
    while len(s) < size:
        s += rng.choice(pool)
        cuts.append(len(s))
    dictionary = list(pool)
    for start, end in rng.choice([[], [(0, cuts[1]), (cuts[-2], len(s))], list(pairwise(cuts))]):
        for shift in rng.choice([[1], [-1], [1, -1], [2, -1], [1, 2, 3, -1, -2]]):
            dictionary += [s[start : end + shift], s[max(0, start - shift) : end]]
    if rng.random() < 0.5:
        s = rng.choice([near_miss(rng, s, letters), s[:-1] or s, s + s[0], s[1:] or s])
    return s, shuffled(rng, dict.fromkeys(word[:20] for word in dictionary if word))


def worst(rng: Random, size: int) -> Iterator[Args]:
    runs = ["a" * length for length in range(1, 21)]
    yield "a" * (size - 1) + "b", runs
    yield "b" + "a" * (size - 1), runs
    # Every letter is in some word, and both ends split in many ways.
    yield "a" * (size // 2) + "b" + "a" * (size // 2 - 1), [*runs[:10], "bb"]
    yield "a" * (size - 1), runs[1::2]
    yield "a" * size, ["a"]
    # Not both limits at once, so that looking every slice up in the list itself passes.
    for count, length in ((1000, size // 2), (150, size)):
        dictionary = words(rng, count, 20, "abcdefgh")
        pieces = rng.choices(dictionary, k=size)
        ends = accumulate(map(len, pieces))
        s = "".join(piece for piece, end in zip(pieces, ends) if end <= length)
        yield s or pieces[0], dictionary
        yield s[:-1] + "z", dictionary
