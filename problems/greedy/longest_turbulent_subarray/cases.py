from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 40_000
LIMIT = 10**9
PROPERTIES = {
    "two neighbours are equal": lambda arr: any(a == b for a, b in pairwise(arr)),
    "all values are equal": lambda arr: len(set(arr)) == 1,
}


def _zigzag(rng: Random, count: int, high: int) -> list[int]:
    halves = shuffled(rng, [(0, high // 2), (high // 2 + 1, high)])
    return [rng.randint(*halves[i % 2]) for i in range(count)]


def validate(arr: list[int]) -> None:
    sized("arr", arr, 1, MAX_SIZE)
    each_between("arr", arr, 0, LIMIT)


def edges() -> Iterator[Args]:
    yield from ((arr,) for arr in every_list((0, 1, 2), 4))
    yield ([0, 2**16, 0, 2**16, 0],)  # in 32 bits, the product of two steps is 0


def generate(rng: Random, size: int) -> Args:
    high = rng.choice([3, 9, 9, LIMIT])
    arr = _zigzag(rng, size, high)
    for place in uniform(rng, rng.randint(0, size // 2), 1, size - 1):
        arr[place] = rng.choice([arr[place - 1], rng.randint(0, high)])
    return (arr,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (_zigzag(rng, size, LIMIT),)
    half = _zigzag(rng, size // 2, LIMIT)
    yield (half + half[::-1],)  # a tie in the middle, so that no run reaches from end to end
    yield ([7] * size,)
