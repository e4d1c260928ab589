from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import LOWERCASE, Args, made_of, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.strings import few_letters, near_miss, text

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 14, 24, 40)
MAX_SIZE = 100
PROPERTIES = {
    "the lengths do not add up": lambda a, b, c: len(a) + len(b) != len(c),
    "s1 or s2 is empty": lambda a, b, c: not (a and b),
    "s1 and s2 share a letter": lambda a, b, c: bool(set(a) & set(b)),
}


def validate(s1: str, s2: str, s3: str) -> None:
    sized("s1", s1, 0, 100)
    sized("s2", s2, 0, 100)
    sized("s3", s3, 0, 200)
    made_of("a string", (s1, s2, s3), LOWERCASE)


def edges() -> Iterator[Args]:
    yield from product(("", "a", "ab"), ("", "a", "b"), ("", "a", "b", "ab", "ba", "aab", "aba"))
    # One string must be used up while the other has hardly begun, with dead ends all around.
    for run, taken in product((12, 23), (0, 1, 2)):
        a, b = "a" * run + "b", "a" * run + "c"
        c = "a" * taken + b + a[taken:]
        yield from ((a, b, c), (b, a, c))


def woven(rng: Random, a: str, b: str) -> str:
    return "".join(map(next, shuffled(rng, [iter(a)] * len(a) + [iter(b)] * len(b))))


def generate(rng: Random, size: int) -> Args:
    letters = few_letters(rng)
    if size > 10 and rng.random() < 0.6:
        # Nearly all one letter, so that a wrong choice goes a long way before it fails.
        letters = letters[0] * 12 + letters[1]
    a, b = shuffled(rng, (text(rng, size, letters), text(rng, rng.randint(1, size), letters)))
    c = woven(rng, a, b)
    i = rng.randrange(len(c) - 1)
    swapped = c[:i] + c[i + 1] + c[i] + c[i + 2 :]
    options = (c, swapped, near_miss(rng, c, letters), "".join(shuffled(rng, c)), c[:-1], c + c[-1])
    return a, b, rng.choices(options, (7, 5, 3, 3, 1, 1))[0]


def worst(rng: Random, size: int) -> Iterator[Args]:
    run = "a" * (size - 2)
    yield run + "bc", run + "aa", run + run + "aacb"
    yield run + "ab", run + "ac", run + "ac" + run + "ab"
    a, b = text(rng, size, "xy"), text(rng, size, "xy")
    yield a, b, woven(rng, a, b)
