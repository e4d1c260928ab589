"""This module makes sequences of calls, for problems that ask for a class."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from trainer.catalog.inputs import Args

Call = tuple[str | int, ...]
_STRIDES = (1, 7, 10, 769, 1_000, 1_009, 1_024, 2_069, 10_000, 10_007)
"""Keys that are this far apart collide in tables of the usual sizes."""
CACHE_PROPERTIES = {
    "a key is put twice": lambda calls, arguments: (
        len(_keys(arguments)) > len(set(_keys(arguments)))
    ),
    "more keys are put than fit": lambda calls, arguments: (
        len(set(_keys(arguments))) > arguments[0][0]
    ),
    "a value is 0": lambda calls, arguments: any(given[1:] == [0] for given in arguments),
    "the capacity is 1": lambda calls, arguments: arguments[0] == [1],
}


def script(calls: Iterable[Sequence[Any]]) -> Args:
    """Turns `[("LRUCache", 2), ("get", 1)]` into the input `["LRUCache", "get"], [[2], [1]]`."""
    steps = list(calls)
    return [step[0] for step in steps], [list(step[1:]) for step in steps]


def colliding_keys(rng: Random, count: int, high: int) -> list[int]:
    stride = rng.choice(_STRIDES)
    keys = [stride * step for step in rng.sample(range(2 * count), count)]
    offset = rng.choice([0, rng.randrange(stride), high - max(keys)])
    return [key + offset for key in keys]


def _keys(arguments: list[list[int]]) -> list[int]:
    return [given[0] for given in arguments if len(given) == 2]
