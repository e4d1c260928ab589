from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list, shuffled

SIZES = (*range(2, 12), 20, 45)
MAX_SIZE = 100_000
PROPERTIES = {
    "the value occurs more than twice": lambda nums: len(nums) - len(set(nums)) > 1,
    "the first value is the repeated one": lambda nums: nums.count(nums[0]) > 1,
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 2, 100_001)
    each_between("nums", nums, 1, len(nums) - 1)
    require(_repeated(nums) == 1, "exactly one value of nums must repeat")


def _repeated(nums: list[int]) -> int:
    return sum(count > 1 for count in Counter(nums).values())


def edges() -> Iterator[Args]:
    for n in (1, 2, 3):
        for nums in every_list(range(1, n + 1), n + 1, n + 1):
            if _repeated(nums) == 1:
                yield (nums,)
    # Three copies come last, and a value is missing, in more values than a word has bits.
    for n in (33, 65, 130):
        yield ([*range(2, n), n, n, n],)


def generate(rng: Random, size: int) -> Args:
    repeated, *others = shuffled(rng, range(1, size + 1))
    copies = rng.choice([2, 2, rng.randint(2, size + 1)])
    return (shuffled(rng, [repeated] * copies + others[: size + 1 - copies]),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The two copies lie together, far from both ends, so that no search for a pair is lucky.
    repeated = size * 2 // 3
    others = shuffled(rng, (value for value in range(1, size + 1) if value != repeated))
    yield ([*others[: size // 2], repeated, repeated, *others[size // 2 :]],)
    yield ([*range(1, size // 3 + 1), *[repeated] * (size - size // 3), size],)
    some = size // 10 + 2
    yield ([*range(1, some + 1), some],)
