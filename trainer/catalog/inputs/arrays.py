"""This module generates arrays of integers, and intervals."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from typing import TypeVar

T = TypeVar("T")


def every_list(values: Iterable[T], longest: int, shortest: int = 1) -> Iterator[list[T]]:
    pool = list(values)
    for length in range(shortest, longest + 1):
        yield from map(list, product(pool, repeat=length))


def uniform(rng: Random, count: int, low: int, high: int) -> list[int]:
    return rng.choices(range(low, high + 1), k=count)


def window(rng: Random, width: int, low: int, high: int) -> tuple[int, int]:
    """Picks a range of about `width` values: mostly near zero, sometimes at a limit, or all."""
    width = min(width, high - low)
    near_zero = min(max(-rng.randint(0, width), low), high - width)
    start = rng.choices([near_zero, low, high - width, None], weights=[14, 1, 1, 3])[0]
    return (low, high) if start is None else (start, start + width)


def integers(rng: Random, count: int, low: int, high: int) -> list[int]:
    """Draws values, mostly from a narrow range, so that ties, zeros and sign changes abound."""
    return uniform(rng, count, *window(rng, rng.choice([2, count + 1, 3 * count + 2]), low, high))


def distinct_integers(rng: Random, count: int, low: int, high: int) -> list[int]:
    start, end = window(rng, count + rng.choice([0, 2, 2 * count]), low, high)
    return rng.sample(range(start, end + 1), count)


def shuffled(rng: Random, values: Iterable[T]) -> list[T]:
    items = list(values)
    rng.shuffle(items)
    return items


def intervals(rng: Random, count: int, low: int, high: int, shortest: int = 0) -> list[list[int]]:
    """Draws unsorted intervals, crowded enough that many touch, nest or coincide."""
    start, end = window(rng, shortest + count * rng.choice([2, 4, 8]), low, high)
    longest = shortest + rng.choice([1, 3, end - start])
    starts = uniform(rng, count, start, end - shortest)
    return [[first, min(end, first + rng.randint(shortest, longest))] for first in starts]
