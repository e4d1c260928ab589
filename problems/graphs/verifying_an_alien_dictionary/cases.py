from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (2, 2, 3, 3, 4, 4, 5, 6, 8, 12)
MAX_SIZE = 100
PROPERTIES = {
    "there are more than two words": lambda words, order: len(words) > 2,
    "two neighbouring words are equal": lambda words, order: any(
        a == b for a, b in pairwise(words)
    ),
    "a word is followed by a shorter start of itself": lambda words, order: any(
        a != b and a.startswith(b) for a, b in pairwise(words)
    ),
    "a word is longer than the next": lambda words, order: any(
        len(a) > len(b) for a, b in pairwise(words)
    ),
}


def validate(words: list[str], order: str) -> None:
    sized("words", words, 1, 100)
    for word in words:
        sized("a word", word, 1, 20)
    made_of("a word", words, LOWERCASE)
    require(sorted(order) == list(LOWERCASE), "order must hold each of a-z exactly once")


def in_order(words: list[str], order: str) -> list[str]:
    return sorted(words, key=lambda word: list(map(order.index, word)))


def edges() -> Iterator[Args]:
    backwards = LOWERCASE[::-1]
    yield ["az"], backwards
    for pair in product(every_string("az", 2), repeat=2):
        yield list(pair), backwards
    for pair in product(("m" * 19, "m" * 19 + "a", "m" * 19 + "z"), repeat=2):
        yield list(pair), backwards
    # As digits, the places 1, 2 and 12 run together.
    for pair in product(("bc", "m", "c"), repeat=2):
        yield list(pair), LOWERCASE


def generate(rng: Random, size: int) -> Args:
    order = "".join(shuffled(rng, LOWERCASE))
    letters = rng.choice([few_letters(rng), few_letters(rng, order), order])
    words = [text(rng, rng.choice([1, 2, 3, 4, 17]), letters)]
    while len(words) < size:
        stem = rng.choice(words)
        stem = stem[: rng.randint(0, len(stem))]
        words.append((stem + text(rng, rng.randint(0 if stem else 1, 3), letters))[:20])
    words = in_order(words, order)
    if rng.random() < 0.55:
        place = rng.randrange(size - 1)
        words[place], words[place + 1] = words[place + 1], words[place]
    return words, order


def worst(rng: Random, size: int) -> Iterator[Args]:
    order = "".join(shuffled(rng, LOWERCASE))
    words = in_order(["k" * 17 + text(rng, 3) for _ in range(size)], order)
    yield words, order
    yield [*words[:-2], words[-1], words[-2]], order
    yield [words[0]] * size, order
