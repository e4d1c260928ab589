from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import DIGITS, INT_MAX, Args, made_of, require, sized
from trainer.catalog.inputs.strings import every_string, near_miss

SIZES = (3, 4, 4, 5, 6, 7, 8, 10, 14, 28)
MAX_SIZE = 100
PROPERTIES = {
    "s holds a 0": lambda s: "0" in s,
    "s starts with 0": lambda s: s[0] == "0",
    "s holds 26 or 27": lambda s: "26" in s or "27" in s,
}


def validate(s: str) -> None:
    sized("s", s, 1, 100)
    made_of("s", s, DIGITS)
    ways = [0, 1]
    for before, digit in pairwise("0" + s):
        ways.append(ways[-1] * (digit != "0") + ways[-2] * ("10" <= before + digit <= "26"))
    require(ways[-1] <= INT_MAX, "the answer must fit in 32 bits")


def edges() -> Iterator[Args]:
    yield from ((s,) for s in every_string(DIGITS, 2))
    yield from ((s,) for s in every_string("012", 3, 3))


def generate(rng: Random, size: int) -> Args:
    numbers = rng.choice([range(1, 27), (1, 2, 1, 2, 6, 7, 9, 10, 20, 3)])
    s = "".join(map(str, rng.choices(numbers, k=size)))[:size]
    return (near_miss(rng, s, "0037") if rng.random() < 0.25 else s,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Past 45 free digits, a count would overflow, if only on the way.
    free = min(size - 2, 43)
    yield ("1" * free + "7" * (size - free),)
    yield ("2" * free + "00",)
    yield ("10" * (size // 2),)
    yield ("1" * min(size, 45),)
