from collections import Counter
from collections.abc import Iterator
from itertools import (
    pairwise,
)
from random import Random

from trainer.catalog.inputs import (
    Args,
    between,
    each_between,
    require,
    sized,
)
from trainer.catalog.inputs.arrays import (
    distinct_integers,
    every_list,
    uniform,
)

SIZES = (2, 3, 4, 5, 6, 8, 10, 14, 20, 60)
MAX_SIZE = 100_000
LIMIT = 10_000
PROPERTIES = {
    "all values are equal": lambda nums, k: len(set(nums)) == 1,
    "two values occur equally often": lambda nums, k: len(_cuts(nums)) < len(set(nums)),
    "a value is negative": lambda nums, k: min(nums) < 0,
}


def _cuts(nums: list[int]) -> list[int]:
    """Each k that has a single answer."""
    counts = sorted(Counter(nums).values(), reverse=True)
    return [k for k, (a, b) in enumerate(pairwise([*counts, 0]), 1) if a > b]


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("k", k, 1, len(set(nums)))
    require(k in _cuts(nums), "there must be no tie for the last place")


def edges() -> Iterator[Args]:
    for nums in (*every_list((0, -1), 4), [LIMIT, -LIMIT, LIMIT], [-LIMIT, LIMIT, -LIMIT]):
        for k in _cuts(nums):
            yield nums, k


def generate(rng: Random, size: int) -> Args:
    values = distinct_integers(rng, rng.randint(2, size // 2 + 2), -LIMIT, LIMIT)
    nums = rng.choices(values, k=size)
    cuts = _cuts(nums)
    return nums, rng.choice(cuts[:-1] * 2 + cuts)


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums = uniform(rng, size, -LIMIT, LIMIT)
    cuts = _cuts(nums)
    yield nums, cuts[len(cuts) * 2 // 3]
    yield [0] * (size // 3) + [LIMIT] * (size * 2 // 3), 1  # a count beyond 16 bits
    # Large counts that differ by one, with the winner neither first nor last in any order.
    yield [-LIMIT, 0, LIMIT] * (size // 8) + [0], 1
