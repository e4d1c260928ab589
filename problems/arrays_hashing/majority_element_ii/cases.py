from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import distinct_integers, every_list, shuffled

SIZES = (4, 5, 5, 6, 7, 8, 8, 9, 11, 14, 31, 90)
MAX_SIZE = 50_000
LIMIT = 10**9
PROPERTIES = {
    "no value fills more than a third": lambda nums: _frequent(nums) == 0,
    "two values fill more than a third": lambda nums: _frequent(nums) == 2,
    "a value fills exactly a third": lambda nums: len(nums) / 3 in Counter(nums).values(),
    "a value is 0": lambda nums: 0 in nums,
}


def _frequent(nums: list[int]) -> int:
    return sum(count * 3 > len(nums) for count in Counter(nums).values())


def validate(nums: list[int]) -> None:
    sized("nums", nums, 1, MAX_SIZE)
    each_between("nums", nums, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    for nums in every_list((0, 1, -1), 4):
        yield (nums,)
    for nums in every_list((LIMIT, -LIMIT), 2):
        yield (nums,)


def generate(rng: Random, size: int) -> Args:
    # Two values come just short of the mark or just past it, among few others or many.
    first, second, *others = distinct_integers(rng, rng.choice([3, 4, size + 2]), -LIMIT, LIMIT)
    nums = [first] * (size // 3 + rng.choice([0, 1, 1]))
    nums += [second] * (size // 3 + rng.choice([-1, 0, 1, 1]))
    nums += rng.choices(others, k=size - len(nums))
    return (rng.choice([nums, nums[::-1]]) if rng.random() < 0.25 else shuffled(rng, nums),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    first, second, *others = rng.sample(range(-LIMIT, LIMIT), size + 2)
    enough = size // 3 + 1
    yield (others[enough:] + [first] * enough,)
    yield (others,)
    yield (shuffled(rng, ([first, second] * enough + others)[:size]),)
    yield (([first] * enough + [second] * (enough - 1) + others)[:size],)
    yield ([first] * size,)
