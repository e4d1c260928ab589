from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

from trainer.catalog.inputs import DIGITS, LOWERCASE, Args, between, each_between, made_of, require
from trainer.catalog.inputs.calls import script
from trainer.catalog.inputs.strings import text

SIZES = (3, 4, 5, 6, 8, 10, 14, 20, 40, 90)
MAX_SIZE = 60_000
LATEST = 10**7
KEYS = (
    ("a", "a1", "b"),
    ("a", "1a", "a1"),
    ("1", "11", "01"),
    ("an", "c0", "na"),
    ("k" * 99 + "a", "k" * 99 + "b", "k" * 99),
)
"""Keys that are easily confused: when joined to a time, read as numbers, hashed or cut short."""
PROPERTIES = {
    "several keys are used": lambda calls, arguments: (
        len({given[0] for given in arguments[1:]}) > 1
    ),
    "a get comes before any set": lambda calls, arguments: calls[1:2] == ["get"],
    "a get asks about the very time of a set": lambda calls, arguments: bool(
        set(_times(arguments, 2)) & set(_times(arguments, 3))
    ),
}


def _times(arguments: list[list[Any]], count: int) -> list[int]:
    """Of the calls with that many arguments: two for get, three for set."""
    return [given[-1] for given in arguments if len(given) == count]


def validate(calls: list[str], arguments: list[list[Any]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 200_000)
    texts = {each for given in arguments for each in given[:-1]}
    require(
        all(1 <= len(each) <= 100 for each in texts), "keys and values need 1 to 100 characters"
    )
    made_of("keys and values", texts, LOWERCASE + DIGITS)
    each_between("timestamp", (given[-1] for given in arguments[1:]), 1, LATEST)
    rising = all(a < b for a, b in pairwise(_times(arguments, 3)))
    require(rising, "each set must have a later timestamp than the one before")


def edges() -> Iterator[Args]:
    for count in range(6):
        sets = [("set", "k", "zyxwv"[i], 2 * i + 2) for i in range(count)]
        for time in range(1, 2 * count + 2):
            yield script([("TimeMap",), *sets, ("get", "k", time)])
    yield script([("TimeMap",), ("set", "k", "z" * 100, 1), ("get", "k", 1)])
    long = "z9" * 50
    sets = [("set", long, "0", 1), ("set", long, long, LATEST)]
    yield script([("TimeMap",), *sets, *(("get", long, t) for t in (1, LATEST - 1, LATEST))])


def generate(rng: Random, size: int) -> Args:
    keys = rng.choices(KEYS, weights=[8, 4, 4, 2, 1])[0][: rng.randint(1, 3)]
    calls: list[tuple[Any, ...]] = [("TimeMap",)]
    now = rng.choice([0, 0, 7, 95])
    for _ in range(size - 1):
        if rng.random() < 0.6:
            now += rng.choice([1, 1, 2, 3, 10])
            value = text(rng, rng.randint(1, 2), "xyz01")
            calls.append(("set", rng.choice(keys), value, now))
        else:
            calls.append(("get", rng.choice(keys), max(1, now + rng.randint(-size, 3))))
    return script([*calls, ("get", rng.choice(keys), max(1, now + rng.randint(-size, 3)))])


def worst(rng: Random, size: int) -> Iterator[Args]:
    times = sorted(rng.sample(range(1, LATEST), size // 2))
    calls: list[tuple[Any, ...]] = [("TimeMap",)]
    for time in times:
        calls += [("set", "k", text(rng, 2), time), ("get", "k", rng.randint(1, time))]
    yield script(calls)
    sets = [("set", f"k{time}", "v", time) for time in times[::10]]
    yield script([("TimeMap",), *sets, *(("get", key, LATEST) for _, key, _, _ in sets)])
