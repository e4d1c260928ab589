from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list

SIZES = (*range(3, 13), 18, 35)
COUNT = 300
MAX_SIZE = 10_000
PROPERTIES = {
    "a 0 comes before the last index": lambda nums: 0 in nums[:-1],
    "the last value is 0": lambda nums: nums[-1] == 0,
    "there is one value": lambda nums: len(nums) == 1,
    "a jump could go past the end": lambda nums: any(
        i + step >= len(nums) for i, step in enumerate(nums[:-1])
    ),
}


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, 10_000)
    each_between("nums", nums, 0, 100_000)


def edges() -> Iterator[Args]:
    for nums in (*every_list((0, 1, 2), 4), [100_000, 0, 0], [0, 100_000]):
        yield (nums,)
    # Only one landing place of a long jump leads on.
    for place in range(1, 13):
        yield ([12] + [0] * (place - 1) + [13 - place] + [0] * (13 - place),)


def generate(rng: Random, size: int) -> Args:
    nums = rng.choices(range(6), (4, 3, 3, 2, 1, 1), k=size)
    # Lay a route on which each jump is only just long enough, then perhaps wall it off.
    i = 0
    while i < size - 1:
        step = rng.randint(1, min(4, size - 1 - i))
        nums[i] = max(nums[i], step)
        i += step
    if rng.random() < 0.45:
        wall = rng.choice([size - 2, rng.randrange(size - 1)])
        nums[: wall + 1] = [min(step, wall - i) for i, step in enumerate(nums[: wall + 1])]
    return (nums,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Trying every jump is only just too slow for one such wall, so there are many.
    for wall in range(size - 2, max(0, size - 14), -1):
        yield ([*range(wall, -1, -1), *[1] * (size - 1 - wall)],)
    yield ([1] * size,)
    yield ([*range(size - 2, 0, -1), 1, 0],)
    # Likewise for looking back from each index: only one of the first few jumps at all.
    for run_up in range(min(size - 1, 6)):
        yield ([1] * run_up + [size - 1 - run_up - run_up % 2] + [0] * (size - 1 - run_up),)
