"""This module supplies library functions that online judges have and older Pythons lack."""

from __future__ import annotations

import sys
from itertools import islice

if sys.version_info >= (3, 14):  # which made these three public, and dropped their private names
    from _heapq import heapify_max as _heapify_max
    from _heapq import heappop_max as _heappop_max
    from _heapq import heapreplace_max as _heapreplace_max
else:
    from _heapq import _heapify_max, _heappop_max, _heapreplace_max  # type: ignore[attr-defined]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


def _heappush_max(heap: list[Any], item: Any, /) -> None:
    place = len(heap)
    heap.append(item)
    while place and (parent := heap[above := (place - 1) >> 1]) < item:
        heap[place] = parent
        place = above
    heap[place] = item


def _heappushpop_max(heap: list[Any], item: Any, /) -> Any:
    return _heapreplace_max(heap, item) if heap and item < heap[0] else item


def _batched(iterable: Iterable[Any], n: int, *, strict: bool = False) -> Iterator[tuple[Any, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    items = iter(iterable)
    while batch := tuple(islice(items, n)):
        if strict and len(batch) < n:
            raise ValueError("batched(): incomplete batch")
        yield batch


def _sumprod(p: Iterable[Any], q: Iterable[Any], /) -> Any:
    return sum(a * b for a, b in zip(p, q, strict=True))


BACKPORTS: dict[str, tuple[str, Any]] = {
    "heapify_max": ("heapq", _heapify_max),
    "heappop_max": ("heapq", _heappop_max),
    "heapreplace_max": ("heapq", _heapreplace_max),
    "heappush_max": ("heapq", _heappush_max),
    "heappushpop_max": ("heapq", _heappushpop_max),
    "_heapify_max": ("heapq", _heapify_max),
    "_heappop_max": ("heapq", _heappop_max),
    "_heapreplace_max": ("heapq", _heapreplace_max),
    "batched": ("itertools", _batched),
    "sumprod": ("math", _sumprod),
    "is_none": ("operator", lambda a, /: a is None),
    "is_not_none": ("operator", lambda a, /: a is not None),
    "override": ("typing", lambda method, /: method),
}
"""Each with its module."""


def install(names: Iterable[str]) -> None:
    """Adds each of these names to its module, unless this Python has it."""
    for name in BACKPORTS.keys() & names:
        home, function = BACKPORTS[name]
        module = __import__(home)
        if not hasattr(module, name):
            setattr(module, name, function)
            if hasattr(module, "__all__") and name[0] != "_":
                module.__all__.append(name)
