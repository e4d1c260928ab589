from collections.abc import Iterator
from itertools import pairwise
from math import gcd
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (2, 2, 3, 3, 4, 5, 6, 8, 12)
MAX_SIZE = 5_000
PROPERTIES = {
    "there is one node": lambda head: len(head) == 1,
    "a value divides its neighbour": lambda head: any(
        gcd(a, b) == min(a, b) for a, b in pairwise(head)
    ),
}


def validate(head: list[int]) -> None:
    sized("head", head, 1, MAX_SIZE)
    each_between("head", head, 1, 1_000)


def edges() -> Iterator[Args]:
    yield from ((head,) for head in every_list((1, 4, 6), 3))
    yield ([1_000, 1_000, 997, 997, 961, 31, 610, 987],)


def generate(rng: Random, size: int) -> Args:
    factor = rng.choice([1, 1, 2, 6, rng.randint(1, 100)])
    top = rng.choice([10, 1_000 // factor])
    return ([factor * value for value in uniform(rng, size, 1, top)],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, 1, 1_000),)
