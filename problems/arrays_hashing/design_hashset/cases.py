from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.calls import Call, colliding_keys, script

# The bank has few cases but long ones, since a solution may make a million lists for each.
# It draws only the first size. The others serve the hunt.
SIZES = (1_500, 4, 6, 9, 14, 24, 60)
COUNT = 1
ROUND = 30
MAX_SIZE = 10_000
LIMIT = 10**6
PROPERTIES = {
    "a key is added twice": lambda calls, arguments: (
        len({given[0] for call, given in zip(calls, arguments) if call == "add"})
        < calls.count("add")
    ),
    "a key is removed": lambda calls, arguments: "remove" in calls,
    "a key is 0": lambda calls, arguments: [0] in arguments,
    "a key is 1,000,000": lambda calls, arguments: [LIMIT] in arguments,
}


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    each_between("key", [given[0] for given in arguments[1:]], 0, LIMIT)


def edges() -> Iterator[Args]:
    # Every order of three changes, each on a key of its own.
    calls: list[Call] = [("MyHashSet",)]
    for key, names in enumerate(product(("add", "remove"), repeat=3), 1):
        for name in names:
            calls += [(name, key), ("contains", key)]
    yield script(calls)
    look = [("contains", 0), ("contains", LIMIT)]
    calls = [("MyHashSet",), *look]
    for key, other in ((0, LIMIT), (LIMIT, 0)):
        for step in (("add", key), ("add", other), ("remove", key), ("remove", other)):
            calls += [step, *look]
    yield script(calls)


def generate(rng: Random, size: int) -> Args:
    # Each round works on a few keys that collide in a table of some usual size.
    calls: list[Call] = [("MyHashSet",)]
    length = min(size, ROUND)
    for _ in range(size // length):
        keys = colliding_keys(rng, 2 + length // 5, LIMIT)
        names = rng.choices(["add", "remove", "contains"], [5, 2, 2], k=length)
        calls += [(name, rng.choice(keys)) for name in names]
        calls += [("contains", key) for key in keys]
    return script(calls)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Only a quarter of the calls add a key, so that a plain list of the keys stays affordable.
    count = size // 4
    scattered = rng.sample(range(LIMIT + 1), 2 * count)
    for keys in (scattered, list(range(count // 4))):
        steps = [("add", key) for key in keys[:count]]
        steps += [("remove", key) for key in rng.sample(keys, len(keys) // 2)]
        steps += [("contains", key) for key in shuffled(rng, keys)]
        yield script([("MyHashSet",), *steps])
