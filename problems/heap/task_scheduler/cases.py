from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from random import Random

from trainer.catalog.inputs import UPPERCASE, Args, between, made_of, sized

SIZES = (*range(2, 14), 20, 45)
COUNT = 300
MAX_SIZE = 10_000
PROPERTIES = {
    "n is 0": lambda tasks, n: n == 0,
    "several kinds are the most frequent": lambda tasks, n: (
        list(Counter(tasks).values()).count(max(Counter(tasks).values())) > 1
    ),
    "there are more than n + 1 kinds": lambda tasks, n: len(set(tasks)) > n + 1,
}


def validate(tasks: list[str], n: int) -> None:
    sized("tasks", tasks, 1, 10_000)
    made_of("tasks", tasks, UPPERCASE)
    between("n", n, 0, 100)


def edges() -> Iterator[Args]:
    for length in range(1, 5):
        for tasks, n in product(combinations_with_replacement("AZ", length), range(3)):
            yield list(tasks), n
    for n in (24, 25, 26, 100):
        yield list(UPPERCASE * 2), n


def generate(rng: Random, size: int) -> Args:
    kinds = rng.sample(UPPERCASE, rng.randint(2, 7))
    weights = [rng.choice([1, 1, 4]) for _ in kinds]
    return rng.choices(kinds, weights, k=size), rng.randint(0, len(kinds) + 1)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield rng.choices(UPPERCASE, k=size), 100
    yield rng.choices(UPPERCASE, range(1, 27), k=size), 12
    yield ["Z"] * (size // 8), 100
