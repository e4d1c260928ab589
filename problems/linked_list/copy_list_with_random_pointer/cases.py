from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (*range(1, 10), 16, 40)
MAX_SIZE = 1_000
PROPERTIES = {
    "a value repeats": lambda head: len({value for value, _ in head}) < len(head),
    "a random pointer is null": lambda head: any(target is None for _, target in head),
    "a random pointer leads forwards": lambda head: any(
        (target or 0) > i for i, (_, target) in enumerate(head)
    ),
}


def validate(head: list[list[int | None]]) -> None:
    sized("head", head, 0, 1_000)
    each_between("head", [value for value, _ in head], -10_000, 10_000)


def edges() -> Iterator[Args]:
    for length in range(4):
        for targets in product([None, *range(length)], repeat=length):
            yield ([[i % 2, target] for i, target in enumerate(targets)],)


def generate(rng: Random, size: int) -> Args:
    targets = [*range(size), *[None] * (1 + size // 3)]
    return ([[value, rng.choice(targets)] for value in integers(rng, size, -10_000, 10_000)],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([[7, size - 1] for _ in range(size)],)
    yield ([[value, rng.randrange(size)] for value in uniform(rng, size, -10_000, 10_000)],)
    some = size // 4 + 1
    yield ([[0, rng.choice([None, rng.randrange(some)])] for _ in range(some)],)
