from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, distinct, each_between, require, sized
from trainer.catalog.inputs.arrays import uniform

MILLION = 10**6
SIZES = (2, 2, 3, 3, 4, 4, 5, 6, 8, 12, 40)
COUNT = 300
MAX_SIZE = 50_000
"""Half the limit, so that taking the cars off a list with pop(0) passes."""
PROPERTIES = {
    "position is not sorted": lambda target, position, speed: position != sorted(position),
    "two cars alone would arrive together": lambda target, position, speed: (
        len({(target - p) / s for p, s in zip(position, speed)}) < len(speed)
    ),
    "an arrival time is not whole": lambda target, position, speed: any(
        (target - p) % s for p, s in zip(position, speed)
    ),
}


def validate(target: int, position: list[int], speed: list[int]) -> None:
    between("target", target, 1, MILLION)
    sized("position", position, 1, 100_000)
    require(len(position) == len(speed), "position and speed must be equally long")
    each_between("position", position, 0, target - 1)
    distinct("position", position)
    each_between("speed", speed, 1, MILLION)


def edges() -> Iterator[Args]:
    yield 1, [0], [1]
    for speed in product((1, 2, 3), repeat=3):
        yield 3, [1, 0, 2], list(speed)
    # Arrival times that differ by about 10⁻¹², one way and then the other.
    yield MILLION, [1, 2], [MILLION, MILLION - 1]
    yield MILLION, [0, 1], [MILLION - 1, MILLION - 2]
    yield MILLION, [MILLION - 1, 0], [1, MILLION]
    yield MILLION, [MILLION - 1, MILLION - 2], [MILLION, MILLION]


def generate(rng: Random, size: int) -> Args:
    target = size + rng.choice([0, 2, size, 5 * size, 1000])
    position = rng.sample(range(target), size)
    speed = uniform(rng, size, 1, rng.choice([2, 4, 10, target]))
    if rng.random() < 0.3:
        speed = [max(1, (target - start) // rng.randint(1, 3)) for start in position]
    elif rng.random() < 0.25:  # ties at a time that floating point cannot hold exactly
        distance, pace = rng.randint(1, 30), rng.randint(3, 60)
        scales = rng.sample(range(1, 4 * size + 9), size)
        target = distance * max(scales)
        position = [target - distance * scale for scale in scales]
        speed = [pace * scale for scale in scales]
    return target, position, speed


def worst(rng: Random, size: int) -> Iterator[Args]:
    position = rng.sample(range(MILLION), size)
    yield MILLION, position, [1 + start // 1000 for start in position]
    few = size // 5
    yield MILLION, position[:few], uniform(rng, few, 1, MILLION)
    yield few, list(range(few)), [2] * (few - 1) + [1]
