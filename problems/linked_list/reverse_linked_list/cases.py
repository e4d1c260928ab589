from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (*range(1, 11), 17, 40)
MAX_SIZE = 5_000
PROPERTIES = {
    "the list is empty": lambda head: not head,
    "the list has more than one node": lambda head: len(head) > 1,
    "a value is 0": lambda head: 0 in head,
}


def validate(head: list[int]) -> None:
    sized("head", head, 0, 5_000)
    each_between("head", head, -5_000, 5_000)


def edges() -> Iterator[Args]:
    for head in every_list((1, 0, -1), 3, 0):
        yield (head,)
    yield ([5_000, -5_000],)


def generate(rng: Random, size: int) -> Args:
    return (integers(rng, size, -5_000, 5_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (uniform(rng, size, -5_000, 5_000),)
    yield (list(range(size // 2 + 1)),)
