from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, ascending, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers

SIZES = (*range(1, 9), 14, 30)
MAX_SIZE = 50
PROPERTIES = {
    "a list is empty": lambda list1, list2: not list1 or not list2,
    "both lists hold the same value": lambda list1, list2: bool(set(list1) & set(list2)),
    "list2 holds the largest value": lambda list1, list2: list2[-1:] > list1[-1:],
}


def validate(list1: list[int], list2: list[int]) -> None:
    for name, items in (("list1", list1), ("list2", list2)):
        sized(name, items, 0, 50)
        each_between(name, items, -100, 100)
        ascending(name, items)


def edges() -> Iterator[Args]:
    tiny = [items for items in every_list((-1, 0, 1), 2, 0) if items == sorted(items)]
    yield from product(tiny, repeat=2)
    yield [-100, 100], [-100, 100, 100]


def generate(rng: Random, size: int) -> Args:
    pool = integers(rng, size + 1, -100, 100)
    cut = rng.randint(0, len(pool))
    return sorted(pool[:cut]), sorted(pool[cut:])


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield list(range(0, 2 * size, 2)), list(range(1, 2 * size, 2))
    yield list(range(size)), list(range(-size, 0))
    yield [100] * size, [100] * size
