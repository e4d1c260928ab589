from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, ascending, each_between, require, sized
from trainer.catalog.inputs.arrays import distinct_integers, every_list, integers, uniform

SIZES = (2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 40, 91)
MAX_SIZE = 1_000
LIMIT = 10**6
PROPERTIES = {
    "a list is empty": lambda nums1, nums2: not nums1 or not nums2,
    "the total length is even": lambda nums1, nums2: (len(nums1) + len(nums2)) % 2 == 0,
    "nums1 is the longer list": lambda nums1, nums2: len(nums1) > len(nums2),
    "a value is negative": lambda nums1, nums2: min(nums1 + nums2) < 0,
}


def validate(nums1: list[int], nums2: list[int]) -> None:
    for name, nums in (("nums1", nums1), ("nums2", nums2)):
        sized(name, nums, 0, MAX_SIZE)
        each_between(name, nums, -LIMIT, LIMIT)
        ascending(name, nums)
    require(nums1 or nums2, "the lists must not both be empty")


def _dealt(values: list[int], sides: list[int]) -> Args:
    return [[value for value, side in zip(values, sides) if side == each] for each in (0, 1)]


def edges() -> Iterator[Args]:
    for sides in every_list((0, 1), 5):
        yield _dealt([-4, -1, 2, 7, 16], sides)
    # A list of one value runs out at each possible point on the way to the middle.
    for total, side in product(range(6, 17), (0, 1)):
        values = list(range(-7, 3 * total - 7, 3))
        for rank in range(total // 2):
            yield _dealt(values, [side if i == rank else 1 - side for i in range(total)])
    yield from [([0], [0]), ([LIMIT], [LIMIT]), ([-LIMIT], [-LIMIT]), ([LIMIT], [-LIMIT])]
    yield from [([], [LIMIT]), ([-LIMIT], [])]


def generate(rng: Random, size: int) -> Args:
    values = sorted(rng.choice([integers, distinct_integers])(rng, size, -LIMIT, LIMIT))
    sides = rng.choices((0, 1), rng.choice([(1, 1), (1, 1), (1, 5), (5, 1)]), k=size)
    if rng.random() < 0.2:
        sides.sort(reverse=rng.random() < 0.5)
    return _dealt(values, sides)


def worst(rng: Random, size: int) -> Iterator[Args]:
    values = sorted(uniform(rng, 2 * size, -LIMIT, LIMIT))
    yield values[::2], values[1::2]
    yield values[:size], values[size:]
    yield values[size + 1 :], values[:size]
    yield [7] * size, [7] * size
    yield [], values[::2]
    yield values[::2], values[:1]
