from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.calls import CACHE_PROPERTIES, Call, script

SIZES = (2, 3, 4, 6, 8, 10, 12, 16, 24, 60)
MAX_SIZE = 200_000
PROPERTIES = CACHE_PROPERTIES


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 200_000)
    between("capacity", arguments[0][0], 1, 3_000)
    each_between("key", [given[0] for given in arguments[1:]], 0, 10_000)
    each_between("value", [given[1] for given in arguments if len(given) == 2], 0, 100_000)


def edges() -> Iterator[Args]:
    yield script([("LRUCache", 1), ("get", 0)])
    yield script([("LRUCache", 3_000), ("put", 10_000, 100_000), ("get", 10_000), ("get", 0)])
    steps: list[Call] = [("get", 0), ("get", 1), ("put", 0, 5), ("put", 1, 0), ("put", 2, 7)]
    for capacity, middle in product((1, 2), product(steps, repeat=2)):
        start: list[Call] = [("LRUCache", capacity), ("put", 0, 3), ("put", 1, 4)]
        yield script([*start, *middle, *(("get", key) for key in range(3))])
    # One key lies unused while another is used again and again.
    for busy, count in product(steps[1::2], (40, 300, 3_000)):
        start = [("LRUCache", 2), ("put", 0, 3), ("put", 1, 4), *[busy] * count]
        yield script([*start, ("put", 2, 7), *(("get", key) for key in range(3))])


def generate(rng: Random, size: int) -> Args:
    capacity = rng.randint(1, 1 + size // 4)
    keys = distinct_integers(rng, capacity + rng.randint(1, 3), 0, 10_000)
    calls: list[Call] = [("LRUCache", capacity)]
    most = rng.choice([1, 9, 9, 100_000])
    for key in rng.choices(keys, k=size):
        calls.append(("put", key, rng.randint(0, most)) if rng.random() < 0.6 else ("get", key))
    return script([*calls, *(("get", key) for key in keys)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Half of the calls drop a key, and the others read one of the latest, or one about to go.
    capacity = min(3_000, size // 4)
    calls: list[Call] = [("LRUCache", capacity)]
    for i in range(size // 2):
        age = rng.randint(0, capacity if i % 10 == 0 else capacity // 10)
        calls += [("put", i % 10_001, rng.randint(0, 100_000)), ("get", (i - age) % 10_001)]
    yield script(calls)
