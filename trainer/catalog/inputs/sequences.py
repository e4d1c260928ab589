"""This module generates sequences that hide a pair with a sum, a rotation or an anagram."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

from trainer.catalog.inputs import LOWERCASE
from trainer.catalog.inputs.arrays import integers, shuffled
from trainer.catalog.inputs.strings import few_letters, near_miss, text

REPEAT_PROPERTIES = {
    "a value repeats": lambda nums: len(set(nums)) < len(nums),
    "equal values lie apart": lambda nums: sum(a != b for a, b in pairwise(nums)) >= len(set(nums)),
    "all values are equal": lambda nums: len(set(nums)) == 1,
    "a value is negative": lambda nums: min(nums) < 0,
}


def pair_count(nums: list[int], target: int) -> int:
    """Counts the pairs of positions that add up to the target."""
    counts = Counter(nums)
    ordered = sum(n * (counts[target - v] - (2 * v == target)) for v, n in counts.items())
    return ordered // 2


def lone_sums(nums: list[int]) -> list[int]:
    """Returns the sums that exactly one pair of positions makes."""
    counts = Counter(a + b for a, b in combinations(nums, 2))
    return [total for total, count in counts.items() if count == 1]


def lone_pair(rng: Random, count: int, limit: int) -> tuple[list[int], int]:
    """Draws values and a target within ±limit that one pair makes, often twice some value."""
    while True:
        nums = integers(rng, count, -limit, limit)
        targets = [total for total in lone_sums(nums) if abs(total) <= limit]
        doubles = [total for total in targets if total / 2 in nums]
        if targets:
            return nums, rng.choice(doubles if doubles and rng.random() < 0.5 else targets)


def rotated(values: list[int], start: int) -> list[int]:
    return values[start:] + values[:start]


def is_rotation_of_sorted(values: list[int]) -> bool:
    return not values or rotated(values, values.index(min(values))) == sorted(values)


def text_with_anagrams(rng: Random, pieces: int) -> tuple[str, str]:
    """Draws a word, and a text of noise, shuffles of the word and near misses of those."""
    letters = few_letters(rng)
    word = text(rng, rng.randint(1, pieces + 1), letters)
    parts = []
    for _ in range(rng.randint(1, pieces)):
        mixed = "".join(shuffled(rng, word))
        noise = text(rng, rng.randint(1, 3), rng.choice([letters, LOWERCASE]))
        parts.append(rng.choice([mixed, near_miss(rng, mixed, letters), noise, noise]))
    return word, "".join(parts)
