from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import (
    Args,
    each_between,
    require,
    sized,
)
from trainer.catalog.inputs.arrays import (
    every_list,
    integers,
    shuffled,
)

SIZES = (3, 4, 5, 5, 6, 7, 7, 9, 12, 31, 90)
MAX_SIZE = 50_000
LIMIT = 10**9
PROPERTIES = {
    "the first value is not the majority": lambda nums: nums.count(nums[0]) * 2 <= len(nums),
    "there are more than two different values": lambda nums: len(set(nums)) > 2,
    "a value is negative": lambda nums: min(nums) < 0,
}


def _has_majority(nums: list[int]) -> bool:
    return max(Counter(nums).values()) * 2 > len(nums)


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    require(_has_majority(nums), "one value must fill more than half of nums")


def edges() -> Iterator[Args]:
    for nums in filter(_has_majority, every_list((0, -1), 5)):
        yield (nums,)
    yield ([LIMIT, -LIMIT, -LIMIT],)
    yield ([LIMIT, -LIMIT, LIMIT],)


def generate(rng: Random, size: int) -> Args:
    winner, *others = integers(rng, (size + 1) // 2, -LIMIT, LIMIT)
    if rng.random() < 0.3:
        others = others[:1] * len(others)
    return (shuffled(rng, others + [winner] * (size - len(others))),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    winner, *others = rng.sample(range(-LIMIT, LIMIT), (size + 1) // 2)
    copies = [winner] * (size - len(others))
    yield (others + copies,)
    yield (copies + others,)
    yield (shuffled(rng, copies + others[:1] * len(others)),)
    # The runner-up comes first, and loses by one.
    yield (others[:1] * (size // 8) + [winner] * (size // 8 + 1),)
