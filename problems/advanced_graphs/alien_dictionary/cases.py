from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import every_list, shuffled
from trainer.catalog.inputs.strings import text

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 20)
MAX_SIZE = 100
PROPERTIES = {
    "a word is followed by its own prefix": lambda listed: any(
        a != b and a.startswith(b) for a, b in pairwise(listed)
    ),
    "a word repeats": lambda listed: len(set(listed)) < len(listed),
    "there is one word": lambda listed: len(listed) == 1,
}


def validate(words: list[str]) -> None:
    sized("words", words, 1, 100)
    for word in words:
        sized("a word", word, 1, 100)
    made_of("a word", words, LOWERCASE)


def ranks(word: str, order: str) -> list[int]:
    return [order.index(letter) for letter in word]


def objection(args: Args, expected: str, got: str) -> str | None:
    (listed,) = args
    if not expected:
        return "No order makes the words sorted, so the answer is empty." if got else None
    if not got:
        return "There is an order that makes the words sorted."
    if sorted(got) != sorted(expected):
        return "The answer must hold each letter of the words exactly once, and no others."
    for a, b in pairwise(listed):
        if ranks(a, got) > ranks(b, got):
            return f'In that order, "{b}" would come before "{a}".'
    return None


def edges() -> Iterator[Args]:
    for listed in every_list(("a", "z", "az", "za"), 2):
        yield (listed,)
    for word in ("aa", "zaz", "abba"):
        yield from (([word],), ([word, word],))
    yield (["a", "b", "c", "a"],)
    yield (["xa", "xb", "ya", "yb"],)
    yield (["xa", "xb", "yb", "ya"],)


def generate(rng: Random, size: int) -> Args:
    order = "".join(rng.sample(LOWERCASE, rng.randint(2, 3 + size // 2)))
    listed = [text(rng, rng.randint(1, 4), order) for _ in range(size)]
    listed.sort(key=lambda word: ranks(word, order))
    i, twist = rng.randrange(size - 1), rng.random()
    if twist < 0.25:
        listed[i], listed[i + 1] = listed[i + 1], listed[i]
    elif twist < 0.35:
        listed.insert(i, listed[i] + text(rng, rng.randint(1, 3), order))
    elif twist < 0.45:
        listed.append(listed[i])
    if rng.random() < 0.2:
        stem = text(rng, rng.randint(1, 8), order)
        listed = [stem + word for word in listed]
    return (listed,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    order = "".join(shuffled(rng, LOWERCASE))
    stem = text(rng, size - 2)
    listed = sorted((stem + text(rng, 2) for _ in range(size)), key=lambda word: ranks(word, order))
    yield (listed,)
    yield ([*listed[:-1], listed[-2][:-1]],)
    yield (list(order),)
    yield ([*order, order[0]],)
    # Each letter comes before each of the next three, which makes millions of chains of rules.
    runs = [order[start::step] for step in (1, 2, 3) for start in range(step)]
    yield ([first + second for first, run in zip(order, runs) for second in run][:size],)
