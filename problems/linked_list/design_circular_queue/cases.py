from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import every_list, uniform
from trainer.catalog.inputs.calls import Call, script

SIZES = (2, 3, 4, 6, 8, 10, 14, 20, 30, 60)
MAX_SIZE = 3_000
READS: list[Call] = [("Front",), ("Rear",), ("isEmpty",), ("isFull",)]
PROPERTIES = {
    "k is 1": lambda calls, arguments: arguments[0] == [1],
    "enQueue is called more than k times": lambda calls, arguments: (
        calls.count("enQueue") > arguments[0][0]
    ),
    "deQueue is called": lambda calls, arguments: "deQueue" in calls,
    "a value is 0": lambda calls, arguments: [0] in arguments,
}


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    between("k", arguments[0][0], 1, 1_000)
    each_between("value", (value for given in arguments[1:] for value in given), 0, 1_000)


def edges() -> Iterator[Args]:
    for k, adds in product((1, 2), every_list((True, False), 4, 0)):
        changes = [("enQueue", i) if add else ("deQueue",) for i, add in enumerate(adds)]
        yield script([("MyCircularQueue", k), *changes, *READS])
    yield script([("MyCircularQueue", 1_000), ("enQueue", 1_000), *READS])


def generate(rng: Random, size: int) -> Args:
    calls: list[Call] = [("MyCircularQueue", rng.randint(1, 2 + size // 7))]
    add_share = 0.7
    for value in uniform(rng, size, 0, rng.choice([2, 9, 1_000])):
        calls.append(("enQueue", value) if rng.random() < add_share else ("deQueue",))
        calls += rng.sample(READS, rng.choice([0, 0, 1, 2]))
        if rng.random() < 0.15:  # Spells of filling and of draining reach both extremes.
            add_share = 1 - add_share
    return script([*calls, *READS])


def worst(rng: Random, size: int) -> Iterator[Args]:
    for k in (size // 3, max(1, size // 30)):
        calls: list[Call] = [("enQueue", value) for value in uniform(rng, k + 1, 0, 1_000)]
        for value in uniform(rng, size // 3, 0, 1_000):
            calls += [rng.choice(READS), ("deQueue",), ("enQueue", value)]
        yield script([("MyCircularQueue", k), *calls[:size]])
