from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.calls import Call, script

SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 40)
MAX_SIZE = 100
PROPERTIES = {
    "pop is called twice or more": lambda calls, arguments: calls.count("pop") > 1,
    "push is called three times or more": lambda calls, arguments: calls.count("push") > 2,
    "top is called": lambda calls, arguments: "top" in calls,
    "empty is called": lambda calls, arguments: "empty" in calls,
}


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    each_between("x", (x for given in arguments for x in given), 1, 9)
    held = 0
    for call in calls:
        require(held or call not in ("pop", "top"), "pop and top need a value on the stack")
        held += (call == "push") - (call == "pop")


def edges() -> Iterator[Args]:
    yield script([("MyStack",), ("empty",)])
    for first, second, third in product(("pop", "top", "empty"), repeat=3):
        start: list[Call] = [("MyStack",), ("push", 4), ("push", 6), (first,)]
        yield script([*start, ("push", 9), (second,), (third,), ("empty",)])


def generate(rng: Random, size: int) -> Args:
    calls: list[Call] = [("MyStack",)]
    held = 0
    for x in uniform(rng, size - 1, 1, 9):
        call = rng.choice(
            ["push", "push", "empty", *(["push", "pop", "pop", "top"] if held else [])]
        )
        calls.append((call, x) if call == "push" else (call,))
        held += (call == "push") - (call == "pop")
    return script([*calls, *[("pop",)] * rng.choice([held, min(held, 1)]), ("empty",)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    pushes = [("push", x) for x in uniform(rng, size - 1, 1, 9)]
    yield script([("MyStack",), *pushes[: size // 2], *[("pop",)] * (size // 2)])
    yield script([("MyStack",), *pushes[: size // 3], *[("top",), ("pop",)] * (size // 3)])
    for pops in (0, size // 20, size // 5):
        yield script([("MyStack",), *pushes[pops:], *[("pop",)] * pops, ("top",)])
