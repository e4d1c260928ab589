from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, between, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (4, 5, 5, 6, 6, 7, 8, 9, 11, 14)
MAX_SIZE = 200
LIMIT = 10**9
PROPERTIES = {
    "a value repeats": lambda nums, target: len(set(nums)) < len(nums),
    "the target is negative": lambda nums, target: target < 0,
    "a sum passes 32 bits": lambda nums, target: any(
        not INT_MIN <= sum(end) <= INT_MAX
        for count in (3, 4)
        for end in (sorted(nums)[:count], sorted(nums)[-count:])
    ),
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("target", target, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for length, value in product(range(1, 7), (-2, 0, 2)):
        yield from (([value] * length, target) for target in (4 * value, 3 * value))
    for sign in (1, -1):
        # In 32 bits, the sum of these wraps round to the target.
        yield [sign * LIMIT] * 4, sign * (4 * LIMIT - 2**32)
        yield [sign * LIMIT] * 5 + [0], sign * (4 * LIMIT - 2**32)
        yield [sign * LIMIT] * 4 + [-sign * LIMIT] * 3 + [0], sign * LIMIT
        yield [sign * LIMIT] * 3 + [sign * (2**32 - 4 * LIMIT)], -sign * LIMIT


def generate(rng: Random, size: int) -> Args:
    nums = integers(rng, size, -LIMIT, LIMIT)
    total = sum(rng.sample(nums, 4) if rng.random() < 0.7 else rng.choices(nums, k=4))
    wrapped = (total - INT_MIN) % 2**32 + INT_MIN
    return nums, max(-LIMIT, min(LIMIT, wrapped))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size, -100 * size, 100 * size), 0
    yield [2] * size, 8
    yield uniform(rng, size // 2, -9, 9), -3
