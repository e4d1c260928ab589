from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, ascending, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (*range(1, 10), 13, 24)
MAX_SIZE = 10_000
PROPERTIES = {
    "there are no lists": lambda lists: not lists,
    "a list is empty": lambda lists: [] in lists,
    "the number of lists is odd": lambda lists: len(lists) % 2 == 1,
    "two lists hold the same value": lambda lists: (
        sum(len(set(items)) for items in lists) > len(set().union(*lists))
    ),
}


def validate(lists: list[list[int]]) -> None:
    sized("lists", lists, 0, 10_000)
    between("the number of nodes", sum(map(len, lists)), 0, 10_000)
    for items in lists:
        sized("each list", items, 0, 500)
        each_between("each list", items, -10_000, 10_000)
        ascending("each list", items)


def edges() -> Iterator[Args]:
    tiny: list[list[int]] = [[], [0], [-1, 1]]
    for lists in every_list(tiny, 3, 0):
        yield (lists,)
    yield ([[-10_000, 10_000], [10_000], [-10_000]],)
    yield ([*[[]] * 300, [-1, 1], *[[]] * 300, [0]],)
    yield ([[10_000] * 3] * 40,)


def generate(rng: Random, size: int) -> Args:
    lists: list[list[int]] = [[] for _ in range(size)]
    for value in sorted(integers(rng, rng.randint(size, 3 * size), -10_000, 10_000)):
        rng.choice(lists).append(value)
    return (lists,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([[value] for value in range(size)],)
    yield ([[value] for value in uniform(rng, size - 1, -10_000, 10_000)],)
    length = min(500, size // 2)
    yield ([sorted(uniform(rng, length, -10_000, 10_000)) for _ in range(size // length)],)
