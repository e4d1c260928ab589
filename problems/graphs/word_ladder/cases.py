from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, distinct, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import few_letters, near_miss, text

SIZES = (2, 3, 4, 5, 6, 8, 10, 14, 20, 40)
MAX_SIZE = 5_000
PROPERTIES = {
    "endWord is not in the list": lambda begin, end, listed: end not in listed,
    "beginWord is in the list": lambda begin, end, listed: begin in listed,
    "a word has the letter z": lambda begin, end, listed: "z" in "".join(listed),
}


def validate(beginWord: str, endWord: str, wordList: list[str]) -> None:
    sized("beginWord", beginWord, 1, 10)
    sized("wordList", wordList, 1, 5_000)
    everything = [beginWord, endWord, *wordList]
    require(len(set(map(len, everything))) == 1, "all words must be equally long")
    made_of("a word", everything, LOWERCASE)
    distinct("wordList", wordList)
    require(beginWord != endWord, "beginWord and endWord must differ")


def edges() -> Iterator[Args]:
    yield "a", "z", ["z"]
    yield "a", "z", ["a"]
    yield "a", "c", ["a", "b", "c"]
    yield "ab", "ba", ["ba"]
    yield "aa", "bb", ["aa", "bb"]
    for letter in LOWERCASE[1:]:
        yield "aa", letter * 2, [letter * 2, "a" + letter]


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    length = rng.randint(2, 6)
    trail = [text(rng, length, letters)]
    while len(trail) <= size:
        word = near_miss(rng, trail[-1] if rng.random() < 0.85 else rng.choice(trail), letters)
        trail.append(word)
    begin, *rest = dict.fromkeys(trail)
    listed = shuffled(rng, [*rest, *[begin] * rng.randint(0, 1)])
    return begin, rest[-1], listed[rng.random() < 0.3 :] or listed


def worst(rng: Random, size: int) -> Iterator[Args]:
    cube = ["".join(letters) for letters in product(*["ab"] * 7, "abcd", "abc", "xyz")][: size - 1]
    cloud = dict.fromkeys(cube)
    while len(cloud) < size - 1:
        cloud[near_miss(rng, rng.choice(cube), LOWERCASE[:-1])] = None
    yield cube[0], "z" * 10, shuffled(rng, [*cloud, "z" * 10])
    ladder = [text(rng, 10)]
    for step in range(size // 4):
        word, i = ladder[-1], step % 10
        ladder.append(word[:i] + near_miss(rng, word[i], LOWERCASE) + word[i + 1 :])
    yield ladder[0], ladder[-1], shuffled(rng, dict.fromkeys(ladder))
