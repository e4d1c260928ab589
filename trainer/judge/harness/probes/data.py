"""This probe adds to a trace the data itself: each object as it changes, and each cell in use.

The source reports its subscripts, loops and caches through functions that this adds to the
built-ins; see `observe.watching`.
"""

import builtins
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count
from operator import is_
from types import FrameType
from typing import Any

from trainer.judge.harness.apis import SECRETS
from trainer.judge.harness.probes.trace import CutOff, TraceProbe

_MOST_SECONDS = 0.7
_MOST_OBJECTS, _MOST_ACCESSES = 700, 300
"""A step records so many, the nearest to a variable first."""
_LONGEST_TUPLE, _DEEPEST_TUPLE = 8, 3
_SCALARS = (int, float, str, bool, type(None))
_SEQUENCES = (list, str, deque, tuple)
_NODE_MODULES = ("solution", "trainer.judge.harness.nodes")


class DataProbe(TraceProbe):
    """This probe ends each event with `(variables, changed objects, accesses, returned value)`.

    A value is a scalar, a short tuple of values, or a list that holds an object's number. An object
    is `(kind, type, contents)`, and an access is `(site, container, key, action)`.
    """

    def __init__(self, options: tuple[list[str], int, int]) -> None:
        super().__init__(options)
        self._numbers: dict[int, tuple[int, Any]] = {}
        self._copies: dict[int, tuple[list[Any], list[Any]]] = {}
        self._accesses: list[Any] = []
        self._memos: dict[str, dict[Any, Any]] = {}
        self._returned: Any = None
        vars(builtins).update(
            _at_=lambda container, site: _Watched(container, site, self._note),
            _each_=self._each,
            _memo_=self._memoised,
        )

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        self._end = time.thread_time() + _MOST_SECONDS
        return super().start(arguments, namespace)

    def _step(self, frame: FrameType, event: str, value: Any) -> Any:
        self._returned = value if event == "return" else None
        return super()._step(frame, event, value)

    def _record(self, kind: str, frame: FrameType, detail: Any) -> None:
        if time.thread_time() > self._end:
            self._cut_off = True
            raise CutOff
        super()._record(kind, frame, detail)
        values = self._values(frame) | {name: memo for name, memo in self._memos.items() if memo}
        values["self"] = frame.f_locals.get("self", self._stack[0].f_locals.get("self", len))
        found: list[Any] = []
        variables = {
            name: self._value(value, found)
            for name, value in values.items()
            if not callable(value) and not isinstance(value, type(sys))
        }
        returned = self._value(self._returned, found)
        self._events[-1] += ((variables, self._changed(found), self._accesses, returned),)
        self._accesses, self._returned = [], None

    def _value(self, value: Any, found: list[Any], depth: int = _DEEPEST_TUPLE) -> Any:
        if type(value) in _SCALARS:
            return "a huge number" if type(value) is int and abs(value) >> 256 else value
        if isinstance(value, tuple) and depth and len(value) <= _LONGEST_TUPLE:
            return tuple(self._value(item, found, depth - 1) for item in value)
        found.append(value)
        return [self._numbers.setdefault(id(value), (len(self._numbers), value))[0]]

    def _changed(self, waiting: list[Any]) -> dict[int, Any]:
        changed, seen = {}, set[int]()
        for each in waiting:
            if (number := self._numbers[id(each)][0]) in seen:
                continue
            seen.add(number)
            kind, items = _contents(each)
            before, held = self._copies.get(number, (None, []))
            if before is None or len(before) != len(items) or not all(map(is_, before, items)):
                held = []
                values = [self._value(item, held) for item in items]
                changed[number] = kind, type(each).__name__, values
                self._copies[number] = items, held
            if len(waiting) < _MOST_OBJECTS:
                waiting += held[:_MOST_OBJECTS]
        return changed

    def _note(self, site: int, container: Any, key: Any, action: str) -> None:
        if len(self._accesses) < _MOST_ACCESSES:
            if isinstance(container, _SEQUENCES) and type(key) is int and key < 0:
                key += len(container)
            key = None if isinstance(key, slice) else self._value(key, [])
            self._accesses.append((site, self._value(container, []), key, action))

    def _each(self, items: Any, site: int) -> Any:
        return _Walked(items, site, self._note) if isinstance(items, _SEQUENCES) else items

    def _memoised(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Stands in for `functools.cache`, whose table cannot be read."""
        memo = self._memos[function.__name__] = {}
        skipped = int(function.__code__.co_varnames[:1] == ("self",))

        def cached(*arguments: Any, **named: Any) -> Any:
            key: Any = (*arguments[skipped:], *named.values())
            key = key[0] if len(key) == 1 else key
            if is_new := key not in memo:
                memo[key] = function(*arguments, **named)
            self._note(-1, memo, key, "write" if is_new else "read")
            return memo[key]

        vars(cached)["cache_clear"] = memo.clear
        return cached


class _Watched:
    """This stands for a container in one subscript, `in` or `get`, and reports the key."""

    def __init__(self, container: Any, site: int, note: Callable[..., None]) -> None:
        self._container, self._site, self._note = container, site, note

    def __getitem__(self, key: Any) -> Any:
        self._note(self._site, self._container, key, "read")
        return self._container[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._note(self._site, self._container, key, "write")
        self._container[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._container[key]

    def __contains__(self, key: Any) -> bool:
        if isinstance(self._container, dict | set):
            self._note(self._site, self._container, key, "read")
        return key in self._container

    def get(self, *arguments: Any, **named: Any) -> Any:
        if (isinstance(self._container, dict) or type(self._container) in SECRETS) and arguments:
            self._note(self._site, self._container, arguments[0], "read")
        return self._container.get(*arguments, **named)


class _Walked:
    """This stands for a sequence that a loop goes over, whole, backwards or in part."""

    def __init__(self, items: Any, site: int, note: Callable[..., None]) -> None:
        self._items, self._site, self._note = items, site, note

    def __iter__(self) -> Iterator[Any]:
        return self._walk(count(), self._items)

    def __reversed__(self) -> Iterator[Any]:
        return self._walk(count(len(self._items) - 1, -1), reversed(self._items))

    def __getitem__(self, part: slice) -> Iterator[Any]:
        return self._walk(range(len(self._items))[part], self._items[part])

    def _walk(self, places: Iterable[int], items: Iterable[Any]) -> Iterator[Any]:
        for place, item in zip(places, items):
            self._note(self._site, self._items, place, "loop")
            yield item


def _contents(value: Any) -> tuple[str, list[Any]]:
    """Returns an object's kind, and its items. For a dict or a node, keys and values take turns."""
    if isinstance(value, dict):
        return "dict", list(chain.from_iterable(value.items()))
    if isinstance(value, set | frozenset):
        return "set", list(value)
    if type(value) in SECRETS:
        return "list", list(SECRETS[type(value)])
    module = type(value).__module__
    if isinstance(value, list | tuple | deque) or module.startswith("sortedcontainers"):
        return "list", list(value)
    if module not in _NODE_MODULES:
        return "other", []
    slots = (name for name in getattr(value, "__slots__", ()) if hasattr(value, name))
    fields = getattr(value, "__dict__", None) or {name: getattr(value, name) for name in slots}
    return "node", [part for field in fields.items() if not callable(field[1]) for part in field]
