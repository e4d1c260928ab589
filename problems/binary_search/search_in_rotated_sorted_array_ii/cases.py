from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import integers, uniform
from trainer.catalog.inputs.sequences import rotated

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 5_000
LIMIT = 10_000
PROPERTIES = {
    "the first and last values are equal": lambda nums, target: nums[0] == nums[-1],
    "the list is in ascending order": lambda nums, target: nums == sorted(nums),
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums and target", [*nums, target], -LIMIT, LIMIT)
    drops = sum(a > b for a, b in pairwise([*nums, nums[0]]))
    require(drops <= 1, "nums must be a rotation of a list in ascending order")


def edges() -> Iterator[Args]:
    for length, odd_one in product(range(1, 8), (0, 2)):
        for place in range(length):
            nums = [1] * place + [odd_one] + [1] * (length - place - 1)
            yield from ((nums, target) for target in (0, 2))


def generate(rng: Random, size: int) -> Args:
    values = integers(rng, size, -LIMIT, LIMIT)
    values += [rng.choice(values)] * rng.choice([0, 0, size])
    target = rng.choice(values[:size]) + rng.choice([-1, 0, 0, 1])
    return rotated(sorted(values), rng.randrange(len(values))), max(-LIMIT, min(LIMIT, target))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield [1] * size, 2
    for start in (1, size // 3, size - 2):
        yield rotated([0] + [1] * (size - 1), start), 0
    nums = rotated(sorted(uniform(rng, size, -LIMIT, LIMIT)), size // 3)
    yield nums, nums[-2]
