from collections.abc import Iterator
from itertools import combinations, product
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
    # All the copies of a value must stay together.
    for a, b in combinations((2, 3, 5, 7, 9), 2):
        yield ([a] * b + [b] * a,)


def _one_split(rng: Random) -> list[int]:
    """Values repeat and add up to one another, so a search meets one total in many places."""
    while True:
        a, b = rng.sample(range(1, 9), 2)
        piles = [range(0, v * rng.randint(2, 4) + 1, v) for v in (a, b, a + b, a + 2 * b)]
        nums = [pile.step for pile in piles for _ in pile[1:]]
        if sum(nums) % 2 == 0 and list(map(sum, product(*piles))).count(sum(nums) // 2) == 2:
            return shuffled(rng, nums)


def generate(rng: Random, size: int) -> Args:
    if size >= 9 and rng.random() < 0.15:
        return (_one_split(rng),)
    if 8 <= size <= 10 and rng.random() < 0.8:
        # Widely spread values have few even splits, so a search that loses one is found out.
        high = rng.choice([12, 25, 50, 50, 100])
        while True:
            nums = uniform(rng, size - 1, 1, high)
            last = abs(sum(rng.choice([value, -value]) for value in nums))
            if 1 <= last <= high:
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
    # The values differ and share no factor, yet no split is even.
    count = min(size - 1, 17)
    fives = [5 * value for value in rng.sample(range(1, 21), count)]
    yield ([*fives, 1 if sum(fives) % 2 else 2],)
