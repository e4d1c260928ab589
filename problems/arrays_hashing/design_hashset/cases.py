from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.calls import colliding_keys, script

# The cases are few, since a solution may fill a table of a million places for each.
SIZES = (4, 6, 9, 14, 24, 60, 150)
COUNT = 28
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
    for first, second in product(("add", "remove"), repeat=2):
        yield script([("MyHashSet",), (first, 1), (second, 1), ("contains", 1)])
    yield script([("MyHashSet",), ("add", 1), ("add", 1), ("remove", 1), ("contains", 1)])
    look = [("contains", 0), ("contains", LIMIT)]
    yield script([("MyHashSet",), *look])
    for key, other in ((0, LIMIT), (LIMIT, 0)):
        steps = [("add", key), *look, ("add", other), *look, ("remove", key), *look]
        yield script([("MyHashSet",), *steps])


def generate(rng: Random, size: int) -> Args:
    keys = colliding_keys(rng, 2 + size // 5, LIMIT)
    names = rng.choices(["add", "remove", "contains"], [5, 2, 2], k=size)
    steps = [(name, rng.choice(keys)) for name in names]
    return script([("MyHashSet",), *steps, *(("contains", key) for key in keys)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Only a quarter of the calls add a key, so that a plain list of the keys stays affordable.
    count = size // 4
    scattered = rng.sample(range(LIMIT + 1), 2 * count)
    for keys in (scattered, list(range(count // 4))):
        steps = [("add", key) for key in keys[:count]]
        steps += [("remove", key) for key in rng.sample(keys, len(keys) // 2)]
        steps += [("contains", key) for key in shuffled(rng, keys)]
        yield script([("MyHashSet",), *steps])
