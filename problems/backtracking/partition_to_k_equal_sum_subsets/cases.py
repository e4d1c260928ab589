from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.partitions import equal_groups, first_fit_works

SIZES = (4, 5, 6, 6, 7, 7, 8, 8, 9, 10)
MAX_SIZE = 16
LIMIT = 10_000
PROPERTIES = {
    "the total is no multiple of k": lambda nums, k: sum(nums) % k != 0,
    "an item is more than a group's share": lambda nums, k: k * max(nums) > sum(nums),
    "k is 1": lambda nums, k: k == 1,
    "a value repeats": lambda nums, k: len(set(nums)) < len(nums),
}


def few_repeats(nums: list[int]) -> bool:
    return all(count <= 4 for count in Counter(nums).values())


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, 1, LIMIT)
    require(few_repeats(nums), "no value of nums may occur more than four times")
    between("k", k, 1, len(nums))


def edges() -> Iterator[Args]:
    for count in range(1, 5):
        for nums in combinations_with_replacement((1, 2, 3), count):
            yield from ((list(nums), k) for k in range(1, count + 1))
    yield from (([LIMIT] * 4, k) for k in range(1, 5))
    # Filling one group with the largest items that can complete it spoils the rest.
    yield [8, 5, 7, 7, 5, 3, 8, 9, 5], 3
    yield [13, 26, 4, 6, 2, 16, 6, 11, 12, 8], 4


def draw(rng: Random, size: int, k: int) -> list[int]:
    total = rng.choice([10, 12, 15, 20, 30, LIMIT - 9])
    nums = equal_groups(rng, size, k, total)
    roll = rng.random()
    if roll < 0.35:
        # It is true, but putting each item in the first group with room does not show it.
        for _ in range(60):
            if not first_fit_works(nums, k):
                break
            nums = equal_groups(rng, size, k, min(total, 30))
    elif roll < 0.7:
        giver, taker = rng.sample(range(size), 2)
        moved = min(nums[giver] - 1, rng.randint(1, 3))
        nums[giver] -= moved
        nums[taker] += moved
    elif roll < 0.8:
        nums[-1] += rng.randint(1, k - 1)
    elif roll < 0.95:
        nums = uniform(rng, size, 2, 12)
        nums[-1] += -sum(nums) % k
    return nums


def generate(rng: Random, size: int) -> Args:
    while True:
        k = rng.randint(2, min(5, size // 2 + 1))
        if few_repeats(nums := draw(rng, size, k)):
            return nums, k


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The small items fit anywhere, but they are even, and the large ones leave odd gaps.
    k = max(2, size * 7 // 16)
    small = [2 + i // 4 * 2 for i in range(size - k)]
    gaps = [1, 1, 1, 3, 3, 3][: k - 1]
    yield small + [LIMIT - gap for gap in (*gaps, sum(small) - sum(gaps))], k
    # Each large item needs a group of its own, in any of k! ways, and then one item fits nowhere.
    k = size * 11 // 16
    gaps, small = list(range(0, 2 * k, 2)), list(range(1, size - k))
    yield [*small, sum(gaps) - sum(small), *(LIMIT - gap for gap in gaps)], k
    # Every item is even, and each half would be odd.
    even = [2 * value for value in rng.sample(range(1, 99), size - 2)]
    yield [*even, 200 + (2 - sum(even)) % 4], 2
    for k, total in ((size // 2, LIMIT), (size // 4 + 1, 200)):
        if few_repeats(nums := equal_groups(rng, size, k, total)):
            yield nums, k
    large = [LIMIT - i // 4 for i in range(size)]
    yield large, 1
    yield large, size
