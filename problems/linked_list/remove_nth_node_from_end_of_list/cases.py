from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import integers

SIZES = (*range(1, 11), 16, 25)
MAX_SIZE = 30
PROPERTIES = {
    "the head is removed": lambda head, n: n == len(head),
    "the last node is removed": lambda head, n: n == 1,
    "a value repeats": lambda head, n: len(set(head)) < len(head),
}


def validate(head: list[int], n: int) -> None:
    sized("head", head, 1, 30)
    each_between("head", head, 0, 100)
    between("n", n, 1, len(head))


def edges() -> Iterator[Args]:
    for length in range(1, 7):
        for n in range(1, length + 1):
            yield list(range(1, length + 1)), n


def generate(rng: Random, size: int) -> Args:
    return integers(rng, size, 0, 100), rng.randint(1, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for n in (1, size // 2, size - 1, size):
        yield rng.sample(range(101), size), n
