from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, integers, uniform

SIZES = (*range(2, 12), 20, 50)
MAX_SIZE = 100_000
PROPERTIES = {
    "a value repeats": lambda nums, k: len(set(nums)) < len(nums),
    "a value is negative": lambda nums, k: min(nums) < 0,
    "the smallest value is wanted": lambda nums, k: k == len(nums),
}


def validate(nums: list[int], k: int) -> None:
    sized("nums", nums, 1, 100_000)
    each_between("nums", nums, -10_000, 10_000)
    between("k", k, 1, len(nums))


def edges() -> Iterator[Args]:
    for nums in (*every_list((-1, 0, 1), 3), [10_000, -10_000]):
        for k in range(1, len(nums) + 1):
            yield nums, k


def generate(rng: Random, size: int) -> Args:
    return integers(rng, size, -10_000, 10_000), rng.randint(1, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield uniform(rng, size, -10_000, 10_000), size // 2
    # These two make a quickselect quadratic if it ignores ties, or always picks an end.
    yield [-3, *[1] * (size * 2 // 3), 5], size // 4
    yield sorted(uniform(rng, size // 2, -10_000, 10_000)), size // 4
