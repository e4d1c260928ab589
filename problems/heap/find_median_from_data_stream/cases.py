from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require
from trainer.catalog.inputs.arrays import every_list, integers, uniform
from trainer.catalog.inputs.calls import script

SIZES = (*range(2, 12), 20, 45)
MAX_SIZE = 50_000
PROPERTIES = {
    "a number is negative": lambda calls, given: any(num < 0 for num in _added(given)),
    "a number repeats": lambda calls, given: len(set(_added(given))) < len(_added(given)),
    "the numbers come out of order": lambda calls, given: _added(given) != sorted(_added(given)),
}


def _added(arguments: list[list[int]]) -> list[int]:
    return [given[0] for given in arguments if given]


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 50_000)
    require(calls[1:2] != ["findMedian"], "a number must be added before findMedian")
    each_between("num", _added(arguments), -100_000, 100_000)


def _stream(nums: list[int], asks: list[int]) -> Args:
    """Each number is followed by as many questions as `asks` says."""
    calls: list[tuple[str | int, ...]] = [("MedianFinder",)]
    for num, count in zip(nums, asks):
        calls += [("addNum", num), *[("findMedian",)] * count]
    return script(calls)


def edges() -> Iterator[Args]:
    for nums in (*every_list((-1, 0, 2), 3), [100_000, 99_999, -100_000, -100_000, -100_000]):
        yield _stream(nums, [1] * len(nums))
    for value in (-100_000, 0, 100_000):  # a long run of one value, which the median then leaves
        yield _stream([value] * 150 + [7] * 151, [0] * 298 + [1] * 3)


def generate(rng: Random, size: int) -> Args:
    asks = rng.choices([0, 1, 2], rng.choice([(1, 6, 1), (5, 1, 0)]), k=size - 1)
    return _stream(integers(rng, size, -100_000, 100_000), [*asks, 1])


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield _stream(uniform(rng, size // 2, -100_000, 100_000), [1] * size)
    # Even a sort of what is sorted already is too slow for this many questions.
    half = size // 2
    yield _stream(sorted(uniform(rng, half, -100_000, 100_000)), [0] * (half - 1) + [half])
    yield _stream(list(range(size // 8, -1, -1)), [1] * size)
