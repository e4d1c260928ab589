from collections.abc import Iterable, Iterator
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require
from trainer.catalog.inputs.arrays import distinct_integers, every_list, uniform
from trainer.catalog.inputs.calls import Call, script

SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 50)
MAX_SIZE = 20_000
LIMIT = 10**9
PROPERTIES = {
    "a push follows a pop": lambda calls, arguments: "poppush" in "".join(calls),
    "a value is pushed twice": lambda calls, arguments: (
        len({given[0] for given in arguments if given}) < calls.count("push")
    ),
    "a value is 0": lambda calls, arguments: [0] in arguments,
}


def _push_then_pop(values: Iterable[int], pops: int) -> Args:
    return script([("FreqStack",), *(("push", val) for val in values), *[("pop",)] * pops])


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    each_between("val", (val for given in arguments for val in given), 0, LIMIT)
    held = 0
    for call in calls:
        held += (call == "push") - (call == "pop")
        require(held >= 0, "pop needs a value on the stack")


def edges() -> Iterator[Args]:
    for values in every_list((0, LIMIT), 4):
        yield _push_then_pop(values, len(values))
    yield script([("FreqStack",), ("push", 1), ("pop",), ("push", 2), ("pop",)])


def generate(rng: Random, size: int) -> Args:
    values = distinct_integers(rng, rng.randint(2, 2 + size // 4), 0, LIMIT)
    calls: list[Call] = [("FreqStack",)]
    held = 0
    pop_share = rng.choice([0.15, 0.3, 0.5])
    for val in rng.choices(values, k=size):
        popping = held > 0 and rng.random() < pop_share
        calls.append(("pop",) if popping else ("push", val))
        held += -1 if popping else 1
    return script([*calls, *[("pop",)] * held])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # The values that must leave first are buried under many others.
    half, quarter = size // 2, max(1, size // 4)
    values = rng.sample(range(LIMIT + 1), half)
    for kinds in (1, 2, 5, 30):
        yield _push_then_pop(rng.choices(values[:kinds], k=quarter) + values, quarter)
    yield _push_then_pop(values, half)
    yield _push_then_pop(uniform(rng, half, 0, 2), half)
    yield _push_then_pop([LIMIT] * (size - 3) + [0], 2)
