from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, distinct, each_between, require, sized
from trainer.catalog.inputs.arrays import shuffled

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 12)
MAX_SIZE = 30
PROPERTIES = {
    "candidates is not sorted": lambda candidates, target: candidates != sorted(candidates),
    "a candidate equals the target": lambda candidates, target: target in candidates,
    "a candidate exceeds the target": lambda candidates, target: max(candidates) > target,
    "no combination exists": lambda candidates, target: not _count(candidates, target),
}


def _count(candidates: list[int], target: int) -> int:
    ways = [1] + [0] * target
    for value in candidates:
        for total in range(value, target + 1):
            ways[total] += ways[total - value]
    return ways[target]


def _within_promise(candidates: list[int], target: int) -> Args:
    while _count(candidates, target) >= 150:
        target -= 1
    return candidates, target


def validate(candidates: list[int], target: int) -> None:
    sized("candidates", candidates, 1, 30)
    each_between("candidates", candidates, 2, 40)
    distinct("candidates", candidates)
    between("target", target, 1, 40)
    require(_count(candidates, target) < 150, "there must be fewer than 150 combinations")


def edges() -> Iterator[Args]:
    for candidates in ([2], [2, 3], [3, 2], [5, 2, 3]):
        for target in range(1, 9):
            yield candidates, target
    yield from (([40], 40), ([40], 39), ([2], 40), ([2], 39), ([40, 2, 20], 40))


def generate(rng: Random, size: int) -> Args:
    candidates = rng.sample(range(2, rng.choice([size + 4, 2 * size + 6, 41])), size)
    planted = sum(rng.choices(candidates, k=rng.randint(1, 4)))
    target = planted if planted <= 40 and rng.random() < 0.6 else rng.randint(1, min(40, 10 * size))
    return _within_promise(candidates, target)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield _within_promise(shuffled(rng, range(8, 8 + size)), 40)
    yield _within_promise(shuffled(rng, range(2, 2 + size)), 40)
    yield list(range(40, 40 - size, -1)), 40
    yield shuffled(rng, range(2, 41, 2)[: min(size, 6)]), 23
    yield [7, 2, 9], 40
    # Few combinations, each of which has a vast number of orders.
    yield _within_promise([3, 5, 2, 4][:size], min(40, 2 * size))
