"""This module makes sequences of calls, for problems that ask for a class."""

from collections.abc import Iterable, Sequence
from typing import Any

from trainer.catalog.inputs import Args


def script(calls: Iterable[Sequence[Any]]) -> Args:
    """Turns `[("LRUCache", 2), ("get", 1)]` into the input `["LRUCache", "get"], [[2], [1]]`."""
    steps = list(calls)
    return [step[0] for step in steps], [list(step[1:]) for step in steps]
