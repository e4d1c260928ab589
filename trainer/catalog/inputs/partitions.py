"""This module generates values that can be shared among groups with equal sums."""

from itertools import pairwise
from random import Random

from trainer.catalog.inputs.arrays import shuffled


def equal_groups(rng: Random, count: int, groups: int, total: int) -> list[int]:
    """Draws `count` positive values that can be shared among groups that each sum to `total`."""
    sizes = [1] * groups
    for _ in range(count - groups):
        sizes[rng.choice([g for g in range(groups) if sizes[g] < total])] += 1
    cuts = [[0, *sorted(rng.sample(range(1, total), size - 1)), total] for size in sizes]
    return shuffled(rng, (high - low for row in cuts for low, high in pairwise(row)))


def first_fit_works(items: list[int], groups: int) -> bool:
    """Tells whether all fit, if each goes into the first group with room, largest first."""
    room = [sum(items) // groups] * groups
    for item in sorted(items, reverse=True):
        if max(room) < item:
            return False
        room[next(g for g in range(groups) if room[g] >= item)] -= item
    return True
