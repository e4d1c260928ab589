from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, require, sized
from trainer.catalog.inputs.arrays import every_list

SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 24)
MAX_SIZE = 100_000
PROPERTIES = {
    "someone pays with a 20": lambda bills: 20 in bills,
    "the first note is a 5": lambda bills: bills[0] == 5,
}


def _served(rng: Random, count: int) -> list[int]:
    """Draws customers who can all be served, often with the last notes in the till."""
    bills, fives, tens = [], 0, 0
    for _ in range(count):
        payable = [5, *[10] * (fives > 0), *[20] * (fives > 2 or fives * tens > 0)]
        bills.append(rng.choice(payable))
        if bills[-1] == 20:
            fives, tens = (fives - 1, tens - 1) if tens else (fives - 3, 0)
        else:
            fives, tens = (fives + 1, tens) if bills[-1] == 5 else (fives - 1, tens + 1)
    return bills


def validate(bills: list[int]) -> None:
    sized("bills", bills, 1, MAX_SIZE)
    require(set(bills) <= {5, 10, 20}, "each note must be 5, 10 or 20")


def edges() -> Iterator[Args]:
    for fives in range(5):
        yield from (([5] * fives + rest,) for rest in every_list((10, 20), 3))


def generate(rng: Random, size: int) -> Args:
    return (_served(rng, size) + rng.choices((5, 10, 20), (1, 2, 2), k=rng.randint(0, 3)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Few customers need change, so that a till that is kept as a list of notes passes.
    few = size // 64 + 1
    yield ([5] * (3 * few) + [20] * few,)
    yield ([*_served(rng, 3 * few), *[10] * (3 * few)],)
    yield ([5] * (size - 3) + [10, 20, 20],)
