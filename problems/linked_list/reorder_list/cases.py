from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (*range(1, 13), 25, 48)
MAX_SIZE = 50_000
PROPERTIES = {
    "the length is even": lambda head: len(head) % 2 == 0,
    "the length is odd": lambda head: len(head) % 2 == 1,
    "a value repeats": lambda head: len(set(head)) < len(head),
}


def validate(head: list[int]) -> None:
    sized("head", head, 1, 50_000)
    each_between("head", head, 1, 1_000)


def edges() -> Iterator[Args]:
    for length in range(1, 10):
        yield (list(range(1, length + 1)),)
    yield ([1_000] * 4,)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, 1, 1_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for length in (size, size // 4 * 2 + 1):
        yield (uniform(rng, length, 1, 1_000),)
