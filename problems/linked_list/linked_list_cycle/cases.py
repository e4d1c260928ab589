from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (*range(1, 11), 23, 60)
MAX_SIZE = 10_000
PROPERTIES = {
    "a value repeats": lambda head, pos: len(set(head)) < len(head),
    "the list has no cycle": lambda head, pos: pos == -1,
    "the cycle leaves out the head": lambda head, pos: pos > 0,
    "the length is odd": lambda head, pos: len(head) % 2 == 1,
}


def validate(head: list[int], pos: int) -> None:
    sized("head", head, 0, 10_000)
    each_between("head", head, -100_000, 100_000)


def edges() -> Iterator[Args]:
    for length in range(6):
        for pos in range(-1, length):
            yield list(range(length)), pos
    for value, length in product((0, 1, -1, 100_000, -100_000), (1, 2, 5, 300)):
        yield [value] * length, -1


def generate(rng: Random, size: int) -> Args:
    return integers(rng, size, -100_000, 100_000), rng.choice([-1, rng.randrange(size)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    for length, pos in ((size, -1), (size * 3 // 5, 0), (size // 5 + 1, size // 5)):
        yield uniform(rng, length, -100_000, 100_000), pos
