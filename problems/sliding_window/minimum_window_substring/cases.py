from collections import Counter
from collections.abc import Iterator
from itertools import (
    product,
)
from random import Random

from trainer.catalog.inputs import (
    LOWERCASE,
    UPPERCASE,
    Args,
    made_of,
    sized,
)
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 20, 40, 100)
MAX_SIZE = 100_000
LETTERS = LOWERCASE + UPPERCASE
PROPERTIES = {
    "a letter repeats in t": lambda s, t: len(set(t)) < len(t),
    "nothing covers t": lambda s, t: bool(Counter(t) - Counter(s)),
    "s has a letter that t lacks": lambda s, t: bool(set(s) - set(t)),
}


def validate(s: str, t: str) -> None:
    for name, word in (("s", s), ("t", t)):
        sized(name, word, 1, MAX_SIZE)
        made_of(name, word, LETTERS)


def objection(args: Args, expected: str, got: str) -> str | None:
    s, t = map(str, args)
    if not expected:
        return "No substring of s covers t, so the answer is empty." if got else None
    if not got:
        return "Some substring of s does cover t."
    if got not in s:
        return "That is not a substring of s."
    if missing := Counter(t) - Counter(got):
        return f"That substring has too few of the letter {min(missing)}."
    if len(got) > len(expected):
        return f"That covers t with {len(got)} letters, but {len(expected)} are enough."
    return None


def edges() -> Iterator[Args]:
    yield from product(every_string("aA", 3), every_string("aA", 2))
    yield LETTERS, LETTERS[::-1]
    yield "zxxxZ", "Zz"
    yield "a" * 300 + "b", "b" + "a" * 290


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng, LETTERS)
    s = text(rng, size, letters + text(rng, rng.randint(0, 2), LETTERS))
    length = rng.randint(1, size // 2 + 1)
    return s, text(rng, length, letters) if rng.random() < 0.3 else "".join(rng.sample(s, length))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield "Y" + text(rng, size - 2, "abc") + "Z", "ZaY"
    yield text(rng, size // 4, "abcd"), text(rng, size // 10 + 1, "abc")
    yield text(rng, size // 8, LETTERS), text(rng, size // 100 + 1, LETTERS)
    yield "a" * (size // 4), "a" * size
