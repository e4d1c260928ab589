from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, Args, each_between, require, sized
from trainer.catalog.inputs.arrays import every_list

SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 11, 16)
MAX_SIZE = 100_000
LIMIT = 10**9
PROPERTIES = {
    "two tasks arrive together": lambda tasks: len({task[0] for task in tasks}) < len(tasks),
    "two tasks are equally long": lambda tasks: len({task[1] for task in tasks}) < len(tasks),
    "the durations pass 32 bits": lambda tasks: sum(task[1] for task in tasks) > INT_MAX,
}


def validate(tasks: list[list[int]]) -> None:
    sized("tasks", tasks, 1, MAX_SIZE)
    require(all(len(task) == 2 for task in tasks), "a task is two numbers")
    each_between("tasks", (value for task in tasks for value in task), 1, LIMIT)


def edges() -> Iterator[Args]:
    pairs = [list(task) for task in product((1, 2, 4), (1, 2))]
    yield from ((tasks,) for tasks in every_list(pairs, 2))
    yield ([[LIMIT, LIMIT], [LIMIT, LIMIT - 1], [LIMIT, LIMIT], [LIMIT, 5], [LIMIT, LIMIT]],)


def generate(rng: Random, size: int) -> Args:
    longest = rng.choice([2, 4, 9])
    latest = rng.choice([2, size, size * longest // 2 + 1, size * longest])
    scale = rng.choice([1, 1, 1, LIMIT // max(longest, latest)])
    return ([[scale * rng.randint(1, top) for top in (latest, longest)] for _ in range(size)],)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield ([[rng.randint(1, LIMIT), rng.randint(1, LIMIT)] for _ in range(size)],)
    yield ([[LIMIT - 9_000 * i, 7] for i in range(size // 20 + 1)],)
