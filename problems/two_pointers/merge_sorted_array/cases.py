from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, ascending, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

MAX_SIZE = 200
LIMIT = 10**9
PROPERTIES = {
    "m is 0": lambda nums1, m, nums2, n: m == 0,
    "n is 0": lambda nums1, m, nums2, n: n == 0,
    "0 is one of the values": lambda nums1, m, nums2, n: 0 in nums1[:m] + nums2,
    "the least value is in nums2": lambda nums1, m, nums2, n: m * n > 0 and nums2[0] < nums1[0],
}


def _case(first: list[int], second: list[int]) -> Args:
    return sorted(first) + [0] * len(second), len(first), sorted(second), len(second)


def validate(nums1: list[int], m: int, nums2: list[int], n: int) -> None:
    sized("nums1", nums1, 1, MAX_SIZE)
    require(m >= 0 and len(nums1) == m + n and len(nums2) == n, "the lengths must be m + n and n")
    require(not any(nums1[m:]), "the last n places of nums1 must hold 0")
    each_between("nums1 and nums2", nums1 + nums2, -LIMIT, LIMIT)
    ascending("the start of nums1", nums1[:m])
    ascending("nums2", nums2)


def edges() -> Iterator[Args]:
    for first, second in product(list(every_list((-1, 0, 1), 2, 0)), repeat=2):
        if first or second:
            yield _case(first, second)


def generate(rng: Random, size: int) -> Args:
    values, m = integers(rng, size, -LIMIT, LIMIT), rng.randint(0, size)
    return _case(values[:m], values[m:])


def worst(rng: Random, size: int) -> Iterator[Args]:
    values = uniform(rng, size, -LIMIT, LIMIT)
    for order in (sorted(values, reverse=True), values, sorted(values)):
        yield _case(order[: size // 2], order[size // 2 :])
    yield _case([], values)
    yield _case(values, [])
