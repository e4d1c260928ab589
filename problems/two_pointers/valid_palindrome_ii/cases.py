from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, few_letters, text

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 20)
MAX_SIZE = 100_000
PROPERTIES = {
    "s is a palindrome already": lambda s: s == s[::-1],
    "the first and last letters differ": lambda s: s[0] != s[-1],
}


def validate(s: str) -> None:
    sized("s", s, 1, MAX_SIZE)
    made_of("s", s, LOWERCASE)


def edges() -> Iterator[Args]:
    yield from ((s,) for s in every_string("ab", 6))
    yield from ((s,) for s in every_string("abc", 3))
    # Either deletion looks right for a long way.
    for turns in (2, 5, 20):
        s = "ab" * turns + "acca" + "ba" * turns + "b"
        yield from ((each,) for each in (s, s[::-1], s.replace("cc", "cd")))


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    half = letters[:2] * rng.choice([0, 0, size // 2]) + text(rng, rng.randint(1, size), letters)
    s = half + half[::-1][rng.randint(0, 1) :]
    for _ in range(rng.choice([0, 1, 1, 2, 2, 3])):
        place = rng.choice([0, len(s), rng.randint(0, len(s)), rng.randint(0, len(s))])
        s = s[:place] + rng.choice(letters) + s[place:]
    return (s,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    half = text(rng, (size - 3) // 2)
    yield (half + "abc" + half[::-1],)
    yield (half + half[::-1] + "z",)
    yield ("a" * (size - 2) + "bc",)
