from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, each_between, sized
from trainer.catalog.inputs.arrays import every_list, uniform

SIZES = (3, 4, 4, 5, 5, 6, 7, 8, 10, 14, 25)
COUNT = 300
MAX_SIZE = 50_000
LIMIT = 1_000
PROPERTIES = {
    "a stone is negative": lambda stones: min(stones) < 0,
    "every stone is negative": lambda stones: max(stones) < 0,
    "there are more than three stones": lambda stones: len(stones) > 3,
}


def validate(stones: list[int]) -> None:
    sized("stoneValue", stones, 1, MAX_SIZE)
    each_between("stoneValue", stones, -LIMIT, LIMIT)


def edges() -> Iterator[Args]:
    yield from ((stones,) for stones in every_list((-1, 0, 2), 3))
    for count in range(1, 9):
        yield from (([value] * count,) for value in (-LIMIT, LIMIT))


def _close(stones: list[int], margin: int) -> list[int]:
    """Sets the first stone, which is always Alice's, so that she leads by `margin` if it can."""
    a = b = c = left = 0  # the most that the mover gets from each of the next three positions
    for value in reversed(stones):
        left += value
        a, b, c = left - min(a, b, c), a, b
    first = stones[0] + margin - (2 * a - left)
    return [max(-LIMIT, min(LIMIT, first)), *stones[1:]]


def generate(rng: Random, size: int) -> Args:
    low, high = rng.choice([(-3, 3), (-9, 9), (-9, 9), (0, 9), (-9, -1), (-LIMIT, LIMIT)])
    stones = uniform(rng, size, low, high)
    # In a close game, a small error in a score changes the result.
    return (_close(stones, rng.randint(-1, 1)) if rng.random() < 0.7 else stones,)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (_close(uniform(rng, size, -100, 100), 0),)
    yield ([-LIMIT] * (size - 1),)
    # A cache may take 0 or -1 for "not yet known". Here every lead is 0, then every lead is -1,
    # and then every score is -1.
    yield ([0] * (size // 10 + 1),)
    yield ([-2] * (size // 10) + [-1],)
    yield ([0] * (size // 10) + [-1, -1],)
    yield (_close(uniform(rng, size // 10 + 1, 0, 200), 1),)
