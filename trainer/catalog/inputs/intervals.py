"""This module checks, generates and compares intervals, which are written `[start, end]`."""

from collections import Counter
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import each_between, require

Intervals = list[list[int]]


def each_interval(name: str, intervals: Intervals, low: int, high: int, shortest: int = 0) -> None:
    require(all(len(pair) == 2 for pair in intervals), f"in {name}, an interval is two numbers")
    each_between(name, (point for pair in intervals for point in pair), low, high)
    rule = "end after it starts" if shortest else "not end before it starts"
    ordered = all(end - start >= shortest for start, end in intervals)
    require(ordered, f"in {name}, an interval must {rule}")


def every_interval(high: int, shortest: int = 0) -> Intervals:
    """Lists every interval from 0 to `high`."""
    return [[start, end] for start in range(high + 1) for end in range(start + shortest, high + 1)]


def disjoint(rng: Random, count: int, *, gap: int, shortest: int = 0) -> Intervals:
    """Draws disjoint intervals in order from near 0, often exactly `gap` apart."""
    found, start = [], rng.randint(0, 3)
    for _ in range(count):
        end = start + shortest + rng.randint(0, 3)
        found.append([start, end])
        start = end + gap + rng.choice([0, 0, 1, 3])
    return found


def touching(intervals: Intervals) -> bool:
    """Whether one starts where another ends."""
    ends = Counter(end for _, end in intervals)
    return any(ends[start] > (start == end) for start, end in intervals)


def nested(intervals: Intervals) -> bool:
    """Whether one lies within another."""
    return any(a[0] == b[0] or a[1] >= b[1] for a, b in pairwise(sorted(intervals)))
