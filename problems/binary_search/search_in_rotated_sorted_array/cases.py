from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, distinct, each_between, require, sized
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.sequences import is_rotation_of_sorted, rotated

SIZES = (3, 4, 5, 6, 7, 8, 9, 12, 17, 40, 130)
MAX_SIZE = 5_000
LIMIT = 10_000
PROPERTIES = {
    "the target is absent": lambda nums, target: target not in nums,
    "nums is not rotated": lambda nums, target: nums[0] <= nums[-1],
    "the target is the first or the last value": lambda nums, target: target in (nums[0], nums[-1]),
    "the target is below the first value": lambda nums, target: target < nums[0],
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("target", target, -LIMIT, LIMIT)
    distinct("nums", nums)
    require(is_rotation_of_sorted(nums), "nums must be an ascending list, rotated")


def edges() -> Iterator[Args]:
    for length in range(1, 7):
        values = list(range(0, 2 * length, 2))
        for start, target in product(range(length), (*values, -1, 1, 2 * length)):
            yield rotated(values, start), target
    # With no gaps, a bound that is off by one takes in a value of the other half.
    for length in range(2, 8):
        for start, target in product(range(1, length), range(length)):
            if target in (0, start - 1, start, length - 1):
                yield rotated(list(range(length)), start), target
    yield [LIMIT, -LIMIT], LIMIT
    yield [LIMIT, -LIMIT], -LIMIT


def generate(rng: Random, size: int) -> Args:
    values = sorted(distinct_integers(rng, size, 1 - LIMIT, LIMIT - 1))
    return rotated(values, rng.randrange(size)), rng.choice(values) + rng.choice([0, 0, 0, 1, -1])


def worst(rng: Random, size: int) -> Iterator[Args]:
    values = sorted(rng.sample(range(-LIMIT, LIMIT), size))
    yield rotated(values, size // 2), LIMIT
    for start, place in ((1, -1), (0, size // 3), (size - 1, 0), (size // 3, size // 2)):
        nums = rotated(values, start)
        yield nums, nums[place]
