from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import integers, uniform

SIZES = (*range(2, 13), 20, 45)
MAX_SIZE = 5_000
PROPERTIES = {
    "some nodes are left over": lambda head, k: len(head) % k > 0,
    "no node is left over": lambda head, k: len(head) % k == 0,
    "there are several full groups": lambda head, k: len(head) >= 2 * k,
    "k is 1": lambda head, k: k == 1,
}


def validate(head: list[int], k: int) -> None:
    sized("head", head, 1, 5_000)
    each_between("head", head, 0, 1_000)
    between("k", k, 1, len(head))


def edges() -> Iterator[Args]:
    for length in range(1, 9):
        for k in range(1, length + 1):
            yield list(range(1, length + 1)), k


def generate(rng: Random, size: int) -> Args:
    return integers(rng, size, 0, 1_000), rng.randint(1, rng.choice([size, size // 2]))


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Counting the rest anew for each group is quadratic for a small k, and is still a fair answer.
    for length, k in ((size, 3), (size, size), (size, size // 2 + 1), (size // 2, 1)):
        yield uniform(rng, length, 0, 1_000), k
