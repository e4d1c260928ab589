from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import integers, shuffled, uniform

SIZES = (*range(2, 13), 20, 36)
COUNT = 360
MAX_SIZE = 10_000
PROPERTIES = {
    "a number repeats": lambda hand, size: len(set(hand)) < len(hand),
    "the cards do not divide evenly": lambda hand, size: len(hand) % size > 0,
    "groupSize is 1": lambda hand, size: size == 1,
    "the hand is not sorted": lambda hand, size: hand != sorted(hand),
}


def validate(hand: list[int], group_size: int) -> None:
    sized("hand", hand, 1, 10_000)
    each_between("hand", hand, 0, 10**9)
    between("groupSize", group_size, 1, len(hand))


def edges() -> Iterator[Args]:
    for length in range(1, 5):
        for hand in combinations_with_replacement((2, 1, 0), length):
            for group_size in range(1, min(length, 3) + 1):
                yield list(hand), group_size
    yield [10**9, 0, 1, 10**9 - 1], 2
    yield [10**9, 0], 2


def _runs(starts: list[int], length: int) -> list[int]:
    return [start + i for start in starts for i in range(length)]


def generate(rng: Random, size: int) -> Args:
    length = rng.randint(2, min(size, 5))
    if size >= 6 and rng.random() < 0.25:
        # The numbers have no gap, so only the places of the repeats decide.
        hand = list(range(size - size % length - (repeats := rng.randint(1, 2))))
        return shuffled(rng, hand + rng.choices(hand, k=repeats)), length
    hand = _runs(integers(rng, size // length, 0, 10**9 - length - 1), length)
    i, j = rng.sample(range(len(hand)), 2)
    match rng.randrange(8):
        case 0:
            hand[i] += 1
        case 1:
            hand[i] = hand[j]
        case 2:
            hand[i], hand[j] = hand[i] + 1, max(0, hand[j] - 1)
        case 3:
            hand.append(hand[i] + rng.randint(0, 1))
    return shuffled(rng, hand), length


def worst(rng: Random, size: int) -> Iterator[Args]:
    length = min(size, 8)
    hand = _runs(uniform(rng, size // length, 0, 10**9 - length), length)
    yield shuffled(rng, hand), length
    yield shuffled(rng, range(size)), size
    crowded = sorted(_runs(uniform(rng, size // length, 0, 50), length))
    yield shuffled(rng, [*crowded[:-1], crowded[-1] + 1]), length
