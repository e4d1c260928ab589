from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, ascending, between, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 20)
MAX_SIZE = 10_000
LIMIT = 10_000
PROPERTIES = {
    "a value repeats": lambda arr, k, x: len(set(arr)) < len(arr),
    "x is outside the range of arr": lambda arr, k, x: not arr[0] <= x <= arr[-1],
    "two values are equally far from x": lambda arr, k, x: (
        len({abs(value - x) for value in arr}) < len(set(arr))
    ),
}


def validate(arr: list[int], k: int, x: int) -> None:
    sized("arr", arr, 1, MAX_SIZE)
    each_between("arr and x", [*arr, x], -LIMIT, LIMIT)
    ascending("arr", arr)
    between("k", k, 1, len(arr))


def edges() -> Iterator[Args]:
    for arr in ([1], [0, 2], [0, 0, 2], [0, 2, 2], [-1, -1, -1, 3, 3]):
        yield from product([arr], range(1, len(arr) + 1), range(-1, 4))
    for arr in ([-LIMIT], [LIMIT], [-LIMIT, LIMIT], [-LIMIT, -LIMIT, LIMIT, LIMIT]):
        yield from product([arr], range(1, len(arr) + 1), (-LIMIT, 0, 1, LIMIT))


def generate(rng: Random, size: int) -> Args:
    arr = sorted(integers(rng, size, -LIMIT, LIMIT))
    x = sum(rng.choices(arr, k=2)) // 2 + rng.choice([0, 0, 0, 1, -1, size, -size])
    return arr, rng.randint(1, rng.choice([size, size // 2])), max(-LIMIT, min(LIMIT, x))


def worst(rng: Random, size: int) -> Iterator[Args]:
    arr = sorted(uniform(rng, size, -LIMIT, LIMIT))
    yield arr, size // 2, arr[size * 2 // 3]
    yield [0] * (size - 1) + [9], size // 3, 8
