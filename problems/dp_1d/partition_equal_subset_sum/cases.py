from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (3, 4, 5, 5, 6, 7, 8, 9, 9, 10, 10, 10, 16)
COUNT = 700
MAX_SIZE = 200
PROPERTIES = {
    "the sum is odd": lambda nums: sum(nums) % 2 == 1,
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "one value is more than half the sum": lambda nums: 2 * max(nums) > sum(nums),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 200)
    each_between("nums", nums, 1, 100)


def edges() -> Iterator[Args]:
    yield from ((nums,) for nums in every_list((1, 2, 5), 3))
    yield from ((nums,) for nums in ([100], [100, 100], [3, 3, 2, 2, 2]))


def generate(rng: Random, size: int) -> Args:
    if 8 <= size <= 10 and rng.random() < 0.8:
        # Widely spread values have few even splits, so a search that loses one is found out.
        while True:
            nums = uniform(rng, size - 1, 1, 100)
            last = abs(sum(rng.choice([value, -value]) for value in nums))
            if 1 <= last <= 100:
                return (shuffled(rng, [*nums, last]),)
    nums = uniform(rng, size - 1, 1, rng.choice([6, 20, 99]))
    gap = 0
    for value in nums:
        gap += -value if gap > 0 else value
    # The last value closes the gap between two groups, or just fails to.
    last = abs(gap) + rng.choice([0, 0, 0, 1, 2, 2, 4, 6])
    return (shuffled(rng, [*nums, min(100, max(1, last))]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Every value is even and half the sum is odd, so no search can stop early.
    nums = [2 * value for value in uniform(rng, size - 1, 1, 50)]
    yield ([*nums, 4 if sum(nums) % 4 else 2],)
    yield ([100] * (size - 2) + [99, 97],)
    yield ([100] * size,)
    yield generate(rng, size // 2)
