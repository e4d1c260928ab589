from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (3, 4, 5, 6, 7, 8, 10, 14, 30, 80)
MAX_SIZE = 100_000
LIMIT = 10_000
PROPERTIES = {
    "k is 1": lambda nums, k: k == 1,
    "a value repeats": lambda nums, k: len(set(nums)) < len(nums),
    "a value is negative": lambda nums, k: min(nums) < 0,
}


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("k", k, 1, len(nums))


def edges() -> Iterator[Args]:
    for nums in every_list((0, -1), 3):
        for k in range(1, len(nums) + 1):
            yield nums, k
    yield [-LIMIT, -LIMIT, LIMIT, -LIMIT, -LIMIT], 2


def generate(rng: Random, size: int) -> Args:
    nums = integers(rng, size, -LIMIT, LIMIT)
    if rng.random() < 0.15:
        nums.sort(reverse=rng.random() < 0.7)
    return nums, rng.randint(2, rng.choice([3, size // 2 + 1, size]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield sorted(uniform(rng, size, -LIMIT, LIMIT), reverse=True), size // 8 + 1
    yield uniform(rng, size // 4, -LIMIT, LIMIT), size // 200 + 1
    yield [-LIMIT] * (size // 2), size // 4
