from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.calls import Call, colliding_keys, script

# The cases are few, since a solution may fill a table of a million places for each.
SIZES = (4, 6, 9, 14, 24, 60, 150)
COUNT = 28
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
    firsts: list[Call] = [("put", 1, 5), ("remove", 1)]
    seconds: list[Call] = [("put", 1, 0), ("remove", 1)]
    for first, second in product(firsts, seconds):
        yield script([("MyHashMap",), first, second, ("get", 1)])
    yield script([("MyHashMap",), ("put", 1, 5), ("put", 1, 6), ("remove", 1), ("get", 1)])
    look = [("get", 0), ("get", LIMIT)]
    yield script([("MyHashMap",), *look])
    for key, other in ((0, LIMIT), (LIMIT, 0)):
        steps = [("put", key, LIMIT), *look, ("put", other, 0), *look, ("remove", key), *look]
        yield script([("MyHashMap",), *steps])


def generate(rng: Random, size: int) -> Args:
    keys = colliding_keys(rng, 2 + size // 5, LIMIT)
    values = rng.choice([range(3), range(100), range(LIMIT + 1), keys])
    calls: list[Call] = [("MyHashMap",)]
    for name in rng.choices(["put", "remove", "get"], [5, 2, 2], k=size):
        key = rng.choice(keys)
        calls.append((name, key, rng.choice(values)) if name == "put" else (name, key))
    return script([*calls, *(("get", key) for key in keys)])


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
