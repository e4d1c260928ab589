from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list
from trainer.catalog.inputs.sequences import lone_pair, lone_sums, pair_count

SIZES = (2, 3, 3, 4, 4, 5, 6, 7, 8, 12, 30)
MAX_SIZE = 10_000
LIMIT = 10**9
PROPERTIES = {
    "half of the target occurs once": lambda nums, target: nums.count(target / 2) == 1,
    "the pair's values are equal": lambda nums, target: nums.count(target / 2) == 2,
    "a value is negative": lambda nums, target: min(nums) < 0,
}


def validate(nums: list[int], target: int) -> None:
    sized("nums", nums, 2, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)
    between("target", target, -LIMIT, LIMIT)
    require(pair_count(nums, target) == 1, "exactly one pair must add up to target")


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1, -1), 3, 2):
        for target in lone_sums(nums):
            yield nums, target
    yield [LIMIT, 3, -LIMIT], 0
    yield [-LIMIT, 0, LIMIT], LIMIT
    yield [LIMIT, -LIMIT, 0], -LIMIT


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.2:  # values that agree in their low bits or last digits
        step = rng.choice([2**16, 2**20, 10**6])
        nums, target = lone_pair(rng, size, LIMIT // step)
        return [step * value for value in nums], step * target
    return lone_pair(rng, size, LIMIT)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # No single input of this size stops a quadratic search, so there are many.
    others = rng.sample(range(-LIMIT, LIMIT, 4), size - 2)
    for turn in range(16):
        pair = rng.sample(range(-LIMIT // 2 + 1, LIMIT // 2, 4), 2)
        place = len(others) if turn % 4 != 3 else rng.randint(size // 2, len(others))
        nums = others[:place] + pair + others[place:]
        if turn % 8 == 7:  # the two stand far apart
            nums = [*others[: size // 3], pair[0], *others[size // 3 :], pair[1]]
        yield nums, sum(pair)
