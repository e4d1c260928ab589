from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, made_of, sized
from trainer.catalog.inputs.strings import every_string, near_miss

PAIRS = ("()", "[]", "{}")
BRACKETS = "".join(PAIRS)
SIZES = (2, 4, 4, 6, 6, 8, 8, 10, 14, 20, 40)
COUNT = 320
MAX_SIZE = 10_000
PROPERTIES = {
    "s starts with a closing bracket": lambda s: s[0] in ")]}",
    "the length is odd": lambda s: len(s) % 2 == 1,
    "each kind opens as often as it closes": lambda s: all(
        s.count(pair[0]) == s.count(pair[1]) for pair in PAIRS
    ),
}


def validate(s: str) -> None:
    sized("s", s, 1, 10_000)
    made_of("s", s, BRACKETS)


def edges() -> Iterator[Args]:
    for s in (*every_string(BRACKETS, 2), "([)]", "())(", "()((", "()))", "(){}}{", "[([]])"):
        yield (s,)
    # The only fault lies under many open brackets.
    for depth in (16, 32, 64, 256):
        yield ("[" + "(" * depth + ")" * depth + "}",)


def _nested(rng: Random, pairs: int) -> str:
    s = ""
    for _ in range(pairs):
        place = rng.randint(0, len(s))
        s = s[:place] + rng.choice(PAIRS) + s[place:]
    return s


def generate(rng: Random, size: int) -> Args:
    s = _nested(rng, size // 2)
    i = rng.randrange(size - 1)
    swapped = s[:i] + s[i + 1] + s[i] + s[i + 2 :]
    extra = rng.choice(BRACKETS) * rng.randint(1, 2)
    return (
        rng.choice([s, s, s, swapped, swapped, near_miss(rng, s, BRACKETS), s[:i] + extra + s[i:]]),
    )


def worst(rng: Random, size: int) -> Iterator[Args]:
    opening, closing = map("".join, zip(*rng.choices(PAIRS, k=size // 2)))
    yield (opening + closing[::-1],)
    yield ("(" * size,)
    yield (_nested(rng, size // 2 - 1) + "(]",)
    yield (_nested(rng, size // 2),)
