from collections import Counter
from collections.abc import Iterator
from itertools import (
    permutations,
)
from random import Random

from trainer.catalog.inputs import (
    Args,
    each_between,
    require,
    sized,
)
from trainer.catalog.inputs.arrays import (
    distinct_integers,
    shuffled,
)

SIZES = (3, 3, 5, 5, 7, 7, 9, 13, 31, 101)
MAX_SIZE = 30_000
LIMIT = 30_000
PROPERTIES = {
    "the single value is negative": lambda nums: _single(nums) < 0,
    "the single value is 0": lambda nums: _single(nums) == 0,
    "the single value is the largest": lambda nums: _single(nums) == max(nums),
}


def _single(nums: list[int]) -> int:
    return 2 * sum(set(nums)) - sum(nums)


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    once, *rest = sorted(Counter(nums).values())
    require(once == 1 and set(rest) <= {2}, "one value must occur once, and every other twice")


def edges() -> Iterator[Args]:
    for single, twin in permutations((0, 1, -1, LIMIT, -LIMIT), 2):
        yield from [([single],), ([single, twin, twin],), ([twin, twin, single],)]


def generate(rng: Random, size: int) -> Args:
    single, *twins = distinct_integers(rng, (size + 1) // 2, -LIMIT, LIMIT)
    return (shuffled(rng, [single, *twins, *twins]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for _ in range(3):
        single, *twins = rng.sample(range(-LIMIT, LIMIT + 1), (size + 1) // 2)
        yield ([*twins, *reversed(twins), single],)
    yield (shuffled(rng, [single, *twins, *twins]),)
