from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform
from trainer.catalog.inputs.calls import script

SIZES = (*range(1, 10), 15, 30)
MAX_SIZE = 10_000
PROPERTIES = {
    "nums has fewer than k values": lambda calls, given: len(given[0][1]) < given[0][0],
    "nums has more than k values": lambda calls, given: len(given[0][1]) > given[0][0],
    "nums is not sorted": lambda calls, given: given[0][1] != sorted(given[0][1]),
}


def validate(calls: list[str], arguments: list[list[Any]]) -> None:
    (k, nums), *added = arguments
    sized("nums", nums, 0, 10_000)
    between("k", k, 1, len(nums) + 1)
    each_between("nums", nums, -10_000, 10_000)
    between("the number of calls", len(added), 0, 10_000)
    each_between("val", [val for (val,) in added], -10_000, 10_000)


def _stream(k: int, nums: list[int], added: list[int]) -> Args:
    return script([("KthLargest", k, nums), *(("add", val) for val in added)])


def edges() -> Iterator[Args]:
    for nums in every_list((0, -2), 2, 0):
        for k, added in product(range(1, len(nums) + 2), ([-3, 0, 1], [1, -1, -1])):
            yield _stream(k, nums, added)
    yield _stream(2, [10_000], [-10_000, 10_000])


def generate(rng: Random, size: int) -> Args:
    pool = integers(rng, size + rng.randint(1, size + 2), -10_000, 10_000)
    return _stream(rng.randint(1, size + 1), pool[:size], pool[size:])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Sorting one list in place is O(n) an add, like inserting, and must pass with room to spare.
    some = size // 3 + 1
    yield _stream(size // 2, *(uniform(rng, count, -10_000, 10_000) for count in (size, some)))
    yield _stream(size + 1, list(range(0, -size, -1)), list(range(size // 10 + 1)))
    yield _stream(2, [0], uniform(rng, size, -10_000, 10_000))
