from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 9, 12, 30)
MAX_SIZE = 500
PROPERTIES = {
    "the stretch starts at the head": lambda head, left, right: left == 1,
    "the stretch ends at the last node": lambda head, left, right: right == len(head),
    "the stretch is a single node": lambda head, left, right: left == right,
    "the stretch has more than three nodes": lambda head, left, right: right - left >= 3,
}


def validate(head: list[int], left: int, right: int) -> None:
    sized("head", head, 1, MAX_SIZE)
    each_between("head", head, -500, 500)
    between("left", left, 1, len(head))
    between("right", right, left, len(head))


def edges() -> Iterator[Args]:
    for length in range(1, 7):
        for left, right in combinations_with_replacement(range(1, length + 1), 2):
            yield [10 * place for place in range(1, length + 1)], left, right
    yield [-500, 0, 500], 1, 3


def generate(rng: Random, size: int) -> Args:
    left, right = sorted(rng.sample(range(1, size + 1), 2))
    return integers(rng, size, -500, 500), left, left if rng.random() < 0.1 else right


def worst(rng: Random, size: int) -> Iterator[Args]:
    for left, right in ((1, size), (2, size - 1), (size // 2, size), (size, size)):
        yield uniform(rng, size, -500, 500), left, right
