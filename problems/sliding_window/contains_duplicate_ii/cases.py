from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers, every_list

SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 14, 24)
MAX_SIZE = 100_000
LIMIT = 10**9
PROPERTIES = {
    "k is 0": lambda nums, k: k == 0,
    "k is at least the length": lambda nums, k: k >= len(nums),
    "a value occurs three times": lambda nums, k: max(Counter(nums).values()) > 2,
}


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("k", k, 0, MAX_SIZE)


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1), 4):
        yield from ((nums, k) for k in (0, 1, 2))
    yield [LIMIT, -LIMIT, LIMIT], MAX_SIZE
    yield [LIMIT, -LIMIT], MAX_SIZE


def generate(rng: Random, size: int) -> Args:
    nums, k = distinct_integers(rng, size, -LIMIT, LIMIT), rng.randint(0, size)
    value, place = nums[0], rng.randrange(size // 2)
    nums[0], nums[place] = nums[place], value
    while (place := place + max(1, k + rng.choice([-1, 0, 1, 1]))) < size:
        nums[place] = value
    return nums, k


def worst(rng: Random, size: int) -> Iterator[Args]:
    nums, k = rng.sample(range(-size, size), size), size // 2
    yield [*nums[:-1], nums[-k - 2]], k
    yield [*nums[:-1], nums[-k - 1]], k
    yield [*nums[:-1], nums[0]], size
    yield [i % 2 for i in range(size)], 1
