from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, each_between
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.calls import CACHE_PROPERTIES, Call, script

SIZES = (3, 4, 6, 8, 10, 12, 16, 24, 40, 70)
MAX_SIZE = 200_000
PROPERTIES = CACHE_PROPERTIES


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, MAX_SIZE)
    between("capacity", arguments[0][0], 1, 10_000)
    each_between("key", [given[0] for given in arguments[1:]], 0, 100_000)
    each_between("value", [given[1] for given in arguments if len(given) == 2], 0, 10**9)


def edges() -> Iterator[Args]:
    yield script([("LFUCache", 1), ("get", 0)])
    yield script([("LFUCache", 10_000), ("put", 100_000, 10**9), ("get", 100_000), ("get", 0)])
    steps: list[Call] = [("get", 0), ("get", 1), ("put", 0, 5), ("put", 1, 0), ("get", 2)]
    ending: list[Call] = [("put", 2, 7), ("get", 0), ("get", 1), ("get", 2)]
    for capacity, middle in product((1, 2), product(steps, repeat=2)):
        yield script([("LFUCache", capacity), ("put", 0, 3), ("put", 1, 4), *middle, *ending])
    # Two keys have many uses, and the later one has one fewer or just as many.
    for count, fewer in product((12, 300), (0, 1)):
        uses = [steps[0]] * count + [steps[1]] * (count - fewer)
        yield script([("LFUCache", 2), ("put", 0, 3), ("put", 1, 4), *uses, *ending])


def generate(rng: Random, size: int) -> Args:
    capacity = rng.randint(1, 2 + size // 10)
    keys = distinct_integers(rng, capacity + rng.randint(1, 3), 0, 100_000)
    calls: list[Call] = [("LFUCache", capacity)]
    most = rng.choice([1, 9, 9, 10**9])
    for i in range(size):
        # Half of the time only keys that fit are used, so that even the lowest count can rise.
        key = rng.choice(keys[:capacity] if size % 4 == 0 and i < size // 2 else keys)
        calls.append(("put", key, rng.randint(0, most)) if rng.random() < 0.6 else ("get", key))
    return script([*calls, *(("get", key) for key in keys)])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Once the cache is full, most calls drop a key. The others read one that may just have gone.
    capacity = max(1, size // 20)
    keys = rng.sample(range(100_001), max(3, size // 5))
    calls: list[Call] = [("LFUCache", capacity)]
    for i, key in enumerate(keys):
        if i > capacity and i % 6 == 0:
            calls.append(("get", keys[i - rng.randint(1, capacity)]))
        else:
            calls.append(("put", key, rng.randint(0, 999)))
    yield script(calls)
    # One key gains a huge count, while a key with two uses waits. A late key with one must go.
    start: list[Call] = [("LFUCache", 3), ("put", 0, 3), ("get", 0), ("put", 1, 4)]
    ending: list[Call] = [("put", 2, 5), ("put", 3, 6), ("get", 0), ("get", 1), ("get", 2)]
    for uses in (size // 6, size - 8):
        yield script([*start, *[("get", 1)] * uses, *ending])
