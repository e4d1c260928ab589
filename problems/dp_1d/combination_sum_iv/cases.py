from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, between, distinct, each_between, require, sized
from trainer.catalog.inputs.arrays import shuffled

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 10)
MAX_SIZE = 1000
PROPERTIES = {
    "nums is not sorted": lambda nums, target: nums != sorted(nums),
    "a value exceeds the target": lambda nums, target: max(nums) > target,
    "a value equals the target": lambda nums, target: target in nums,
    "the target is above 500": lambda nums, target: target > 500,
}


def _counts(nums: list[int], target: int) -> list[int]:
    ways = [1]
    for total in range(1, target + 1):
        ways.append(sum(ways[total - value] for value in nums if value <= total))
    return ways


def _within_promise(nums: list[int], target: int) -> Args:
    """Lowers the target until no count up to it overflows."""
    overflows = (total for total, ways in enumerate(_counts(nums, target)) if ways > INT_MAX)
    return nums, next(overflows, target + 1) - 1


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 1, 200)
    each_between("nums", nums, 1, 1000)
    distinct("nums", nums)
    between("target", target, 1, 1000)
    require(_counts(nums, target)[-1] <= INT_MAX, "the answer must fit a signed 32-bit integer")


def edges() -> Iterator[Args]:
    for nums in ([1], [2], [1, 2], [3, 1], [3, 2], [4, 1, 2]):
        for target in range(1, 7):
            yield nums, target
    yield from (([1000], 1000), ([1000], 1), ([1000, 999, 1], 1000), ([2, 1], 45))


def generate(rng: Random, size: int) -> Args:
    high = rng.choice([size + 2, 3 * size + 3, 10 * size])
    return _within_promise(rng.sample(range(1, high + 1), size), rng.randint(1, 2 * high + 4))


def worst(rng: Random, size: int) -> Iterator[Args]:
    step = 10 if size >= 100 else 2
    yield list(range(step, size, step)), size - 1 - size % 2
    yield [1], size
    # The counts for even totals overflow, but the odd target has just one way.
    odd = size - 1 - size % 2
    yield [*range(2, size // 10, 2), odd], odd
    yield _within_promise(rng.sample(range(size // 8, size + 1), size // 5), size)
    yield _within_promise(shuffled(rng, range(1, size // 5 + 1)), size)
