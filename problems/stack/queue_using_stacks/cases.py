from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from trainer.catalog.inputs import Args, between, each_between, require
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.calls import script

SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 40)
MAX_SIZE = 100
PROPERTIES = {
    "a push follows a pop": lambda calls, arguments: (
        "pop" in calls and "push" in calls[calls.index("pop") :]
    ),
    "peek is called": lambda calls, arguments: "peek" in calls,
    "empty is called": lambda calls, arguments: "empty" in calls,
}


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 100)
    each_between("x", (x for given in arguments for x in given), 1, 9)
    held = 0
    for call in calls:
        require(held or call not in ("pop", "peek"), "pop and peek need a value in the queue")
        held += (call == "push") - (call == "pop")


def edges() -> Iterator[Args]:
    yield script([("MyQueue",), ("empty",)])
    for first, second in product(("pop", "peek", "empty"), repeat=2):
        yield script([("MyQueue",), ("push", 1), ("push", 2), (first,), ("push", 3), (second,)])


def generate(rng: Random, size: int) -> Args:
    calls: list[tuple[Any, ...]] = [("MyQueue",)]
    held = 0
    for _ in range(size - 1):
        call = rng.choice(
            ["push", "push", "empty", *(["push", "pop", "pop", "peek"] if held else [])]
        )
        calls.append((call, rng.randint(1, 9)) if call == "push" else (call,))
        held += (call == "push") - (call == "pop")
    return script([*calls, ("pop" if held else "empty",)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    pushes = [("push", x) for x in uniform(rng, size // 2, 1, 9)]
    yield script([("MyQueue",), *pushes, *[("pop",)] * len(pushes)])
    yield generate(rng, size)
    yield script([("MyQueue",), *(("push", x) for x in uniform(rng, size - 1, 1, 9)), ("pop",)])
