from collections.abc import Iterator
from random import Random
from typing import Any

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args, between, require
from trainer.catalog.inputs.arrays import every_list, integers, uniform
from trainer.catalog.inputs.calls import script

SIZES = (3, 4, 5, 6, 8, 10, 12, 16, 24, 50)
MAX_SIZE = 30_000
PROPERTIES = {
    "a value is pushed twice": lambda calls, arguments: (
        len(set(_pushed(arguments))) < calls.count("push")
    ),
    "a value is 0": lambda calls, arguments: [0] in arguments,
    "a value is negative": lambda calls, arguments: any(value < 0 for value in _pushed(arguments)),
    "pop is called": lambda calls, arguments: "pop" in calls,
}


def _pushed(arguments: list[list[int]]) -> list[int]:
    return [given[0] for given in arguments if given]


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 30_000)
    held = 0
    for call in calls[1:]:
        require(held or call == "push", "only push may be called on an empty stack")
        held += (call == "push") - (call == "pop")


def _filled_and_drained(values: list[int]) -> Args:
    drain = [("getMin",), ("top",), ("pop",)] * len(values)
    return script([("MinStack",), *(("push", value) for value in values), *drain])


def edges() -> Iterator[Args]:
    for values in (*every_list((0, 1, -1), 3), *every_list((INT_MIN, INT_MAX), 3)):
        yield _filled_and_drained(values)
    yield _filled_and_drained([1000, 1000, 2000, 1000])


def generate(rng: Random, size: int) -> Args:
    calls: list[tuple[Any, ...]] = [("MinStack",)]
    held = 0
    for value in integers(rng, size, INT_MIN, INT_MAX):
        call = (
            rng.choice(["push", "push", "push", "pop", "pop", "top", "getMin"]) if held else "push"
        )
        calls.append((call, value) if call == "push" else (call,))
        held += (call == "push") - (call == "pop")
        if held and call == "pop":
            calls.append(("getMin",))
    return script([*calls, ("getMin",)] if held else calls)


def worst(rng: Random, size: int) -> Iterator[Args]:
    half = size // 2
    for low, high in (
        (INT_MIN, INT_MAX),
        (2**30, INT_MAX),
        (INT_MIN, -(2**30)),
        (2**30, 2**30 + 3),
    ):
        pushes = [("push", value) for value in uniform(rng, half, low, high)]
        yield script([("MinStack",), *pushes, *[("getMin",)] * half])
    falling = [("push", INT_MAX - i) for i in range(size * 2 // 3)]
    yield script([("MinStack",), *falling[:half], *[("pop",), ("getMin",)] * (half // 2)])
    yield script([("MinStack",), *falling, *[("pop",)] * (size // 3 - 1), ("getMin",)])
