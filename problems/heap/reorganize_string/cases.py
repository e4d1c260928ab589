from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 500
PROPERTIES = {
    "one letter is more than half": lambda s: 2 * max(Counter(s).values()) > len(s),
    "the length is odd": lambda s: len(s) % 2 == 1,
}


def validate(s: str) -> None:
    sized("s", s, 1, MAX_SIZE)
    made_of("s", s, LOWERCASE)


def objection(args: Args, expected: str, got: str) -> str | None:
    if not expected:
        return "No order keeps equal letters apart, so the answer is empty." if got else None
    if not got:
        return "There is an order that keeps equal letters apart."
    if sorted(got) != sorted(args[0]):
        return "The answer must hold exactly the letters of s."
    twin = next((a for a, b in pairwise(got) if a == b), None)
    return twin and f"Two {twin}'s are neighbours."


def edges() -> Iterator[Args]:
    yield from ((s,) for s in every_string("abc", 4))
    yield (LOWERCASE * 2,)


def generate(rng: Random, size: int) -> Args:
    common, *others = shuffled(rng, few_letters(rng))
    count = rng.choice([size // 3, size // 2, (size + 1) // 2, size // 2 + 1])
    letters = common * count + text(rng, size - count, "".join(others))
    return ("".join(rng.choice([sorted(letters), shuffled(rng, letters)])),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for count in (size // 2, size // 2 + 1, 0):
        yield (text(rng, size - count, LOWERCASE[:-1]) + "z" * count,)
