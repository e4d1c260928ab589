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
    "a key is put twice": lambda calls, arguments: (
        len({given[0] for given in arguments if len(given) == 2}) < calls.count("put")
    ),
    "a key is removed": lambda calls, arguments: "remove" in calls,
    "a value is 0": lambda calls, arguments: any(given[1:] == [0] for given in arguments),
    "a key is 1,000,000": lambda calls, arguments: any(given[:1] == [LIMIT] for given in arguments),
}


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    each_between("key", [given[0] for given in arguments[1:]], 0, LIMIT)
    each_between("value", [given[1] for given in arguments if len(given) == 2], 0, LIMIT)


def edges() -> Iterator[Args]:
    # Every order of three changes, each on a key of its own.
    calls: list[Call] = [("MyHashMap",)]
    for key, names in enumerate(product(("put", "remove"), repeat=3), 1):
        for name, value in zip(names, (5, 0, 6)):
            calls += [(name, key, value) if name == "put" else (name, key), ("get", key)]
    yield script(calls)
    look = [("get", 0), ("get", LIMIT)]
    calls = [("MyHashMap",), *look]
    for key, other in ((0, LIMIT), (LIMIT, 0)):
        for step in (("put", key, LIMIT), ("put", other, 0), ("remove", key), ("remove", other)):
            calls += [step, *look]
    yield script(calls)


def generate(rng: Random, size: int) -> Args:
    # Each round works on a few keys that collide in a table of some usual size.
    calls: list[Call] = [("MyHashMap",)]
    length = min(size, ROUND)
    for _ in range(size // length):
        keys = colliding_keys(rng, 2 + length // 5, LIMIT)
        values = rng.choice([range(3), range(100), range(LIMIT + 1), keys])
        for name in rng.choices(["put", "remove", "get"], [5, 2, 2], k=length):
            key = rng.choice(keys)
            calls.append((name, key, rng.choice(values)) if name == "put" else (name, key))
        calls += [("get", key) for key in keys]
    return script(calls)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Only a fifth of the calls bring a new key, so that a plain list of pairs stays affordable.
    count = max(1, size // 5)
    scattered = rng.sample(range(LIMIT + 1), 2 * count)
    for keys in (scattered, list(range(count // 4))):
        calls: list[Call] = [("MyHashMap",)]
        calls += [("put", key, rng.randint(0, LIMIT)) for key in keys[:count]]
        calls += [("remove", key) for key in rng.sample(keys, len(keys) // 2)]
        calls += [("put", key, rng.randint(0, LIMIT)) for key in keys[:count:2] * 2]
        yield script([*calls, *(("get", key) for key in shuffled(rng, keys))])
