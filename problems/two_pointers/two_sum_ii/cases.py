from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import Args, ascending, between, each_between, require, sized
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.sequences import lone_pair, lone_sums, pair_count

SIZES = (2, 3, 4, 4, 5, 6, 7, 8, 12, 30)
MAX_SIZE = 30_000
PROPERTIES = {
    "half of the target occurs once": lambda numbers, target: numbers.count(target / 2) == 1,
    "a value repeats": lambda numbers, target: len(set(numbers)) < len(numbers),
    "a value is negative": lambda numbers, target: numbers[0] < 0,
}


def validate(numbers: list[int], target: int) -> None:
    sized("numbers", numbers, 2, MAX_SIZE)
    each_between("numbers", numbers, -1000, 1000)
    between("target", target, -1000, 1000)
    ascending("numbers", numbers)
    require(pair_count(numbers, target) == 1, "exactly one pair must add up to target")


def edges() -> Iterator[Args]:
    for length in (2, 3):
        for numbers in map(list, combinations_with_replacement((-1, 0, 1), length)):
            for target in lone_sums(numbers):
                yield numbers, target
    for target in (-1000, 0, 1000):
        yield [-1000, 0, 1000], target


def generate(rng: Random, size: int) -> Args:
    numbers, target = lone_pair(rng, size, 1000)
    return sorted(numbers), target


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Only the two odd values can make a sum that is not a multiple of 4.
    for low, high, pair in ((-250, 100, [401, 405]), (-250, 250, [1, 5])):
        others = [4 * value for value in uniform(rng, size - 2, low, high)]
        yield sorted(others + pair), sum(pair)
    yield [-3, -3] + [7] * (size - 2), -6
