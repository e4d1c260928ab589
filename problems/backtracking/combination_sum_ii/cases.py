from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import every_list, shuffled, uniform

SIZES = (1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 13)
MAX_SIZE = 100
PROPERTIES = {
    "a value repeats": lambda candidates, target: len(set(candidates)) < len(candidates),
    "candidates is not sorted": lambda candidates, target: candidates != sorted(candidates),
    "a candidate exceeds the target": lambda candidates, target: max(candidates) > target,
    "all candidates are needed": lambda candidates, target: sum(candidates) == target,
}


def validate(candidates: list[int], target: int) -> None:
    sized("candidates", candidates, 1, 100)
    each_between("candidates", candidates, 1, 50)
    between("target", target, 1, 30)


def edges() -> Iterator[Args]:
    for candidates in every_list((1, 2), 3):
        for target in range(1, 5):
            yield candidates, target
    yield from (([50, 31], 30), ([50, 30, 30], 30), ([15, 50, 15, 15], 30))


def generate(rng: Random, size: int) -> Args:
    candidates = uniform(rng, size, 1, rng.choice([3, 5, 8, 15, 50]))
    planted = sum(rng.sample(candidates, rng.randint(1, size))) + rng.choice([0, 0, 0, 1])
    return candidates, planted if planted <= 30 else rng.randint(1, 30)


def worst(rng: Random, size: int) -> Iterator[Args]:
    target = min(30, size // 2)
    yield [1] * size, target
    yield uniform(rng, size, 1, 3), target
    yield [2] * size, (target - 1) | 1
    yield shuffled(rng, (i % 50 + 1 for i in range(size))), target
    yield uniform(rng, size, 31, 50), 30
