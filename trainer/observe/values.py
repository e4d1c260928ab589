"""Holds the values of a traced run, with each object as it was at any time."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from trainer.text import shortened

_MOST_ITEMS, _MOST_CHARS, _MOST_REACHED = 30, 120, 3_000


@dataclass(eq=False)
class Object:
    """An Object is a list, a set, a dict or a node. Its time is the number of an event."""

    number: int
    """Objects are numbered in the order in which the run first held them."""
    kind: str = "other"
    type_name: str = "object"
    times: list[int] = field(default_factory=list)
    versions: list[list["Value"]] = field(default_factory=list)
    """In a dict or a node, keys and values take turns."""

    def items(self, time: int) -> list["Value"]:
        place = bisect_right(self.times, time)
        return self.versions[place - 1] if place else []

    def entries(self, time: int) -> dict["Value", "Value"]:
        """Returns a dict's entries, a node's fields, or a list's items by their index."""
        items = self.items(time)
        if self.kind in ("dict", "node"):
            return dict(zip(items[::2], items[1::2]))
        return dict(enumerate(items))

    def existed(self, time: int) -> bool:
        return bool(self.times) and self.times[0] <= time

    @property
    def fullest(self) -> int:
        """The latest time at which it holds the most."""
        return max(zip(map(len, self.versions), self.times), default=(0, 0))[1]


Value = int | float | str | None | tuple["Value", ...] | Object


class Heap:
    """A Heap turns what the `data` probe sends into values."""

    def __init__(self) -> None:
        self.objects: dict[int, Object] = {}

    def value(self, sent: Any) -> Value:
        if type(sent) is list:
            return self.objects.get(sent[0]) or self.objects.setdefault(sent[0], Object(sent[0]))
        return tuple(map(self.value, sent)) if type(sent) is tuple else sent

    def update(self, time: int, changed: dict[int, Any]) -> None:
        for number, (kind, type_name, items) in changed.items():
            each = self.objects.setdefault(number, Object(number))
            each.kind, each.type_name = kind, type_name
            each.times.append(time)
            each.versions.append([self.value(x) if type(x) in (list, tuple) else x for x in items])


def of_kind(value: Value, *kinds: str) -> Object | None:
    return value if isinstance(value, Object) and value.kind in kinds else None


def is_scalar(value: Value) -> bool:
    return not isinstance(value, tuple | Object)


def parts(value: Value, time: int) -> tuple[Value, ...]:
    """Returns the items of a tuple or a list, and nothing for any other value."""
    if isinstance(value, tuple):
        return value
    return tuple(held.items(time)) if (held := of_kind(value, "list")) else ()


def reachable(values: Iterable[Value], time: int) -> Iterator[Object]:
    """Yields each object that these values lead to, the nearest first, up to some thousands."""
    waiting, seen = list(values), set[Object]()
    for value in waiting:
        if isinstance(value, tuple):
            waiting += value
        elif isinstance(value, Object) and value not in seen:
            seen.add(value)
            yield value
            items = value.items(time)[: max(0, _MOST_REACHED - len(waiting))]
            waiting += (item for item in items if isinstance(item, tuple | Object))


def in_order(values: Iterable[Value]) -> list[Value]:
    """Sorts values of any types, as for a set that is to be shown."""

    def key(value: Value) -> tuple[Any, ...]:
        if isinstance(value, tuple):
            return 3, [*map(key, value)]
        if isinstance(value, Object):
            return 4, value.number
        return (0,) if value is None else (2, value) if isinstance(value, str) else (1, value)

    return sorted(values, key=key)


def describe(value: Value, time: int, depth: int = 3) -> str:
    """Writes a value much as Python would, in ASCII. A node shows only its plain fields."""
    if isinstance(value, tuple):
        return f"({', '.join(describe(item, time, depth - 1) for item in value)})"
    if not isinstance(value, Object):
        text = f"{value:.6g}" if isinstance(value, float) and value % 1 else ascii(value)
        return shortened(text, _MOST_CHARS)
    if value.kind in ("node", "other"):
        fields = (f for f in value.entries(time).values() if is_scalar(f) and f is not None)
        return f"{value.type_name}({', '.join(describe(each, time) for each in fields)})"
    items, most = value.items(time), _MOST_ITEMS * (depth > 0)
    if value.kind == "dict":
        pairs = zip(items[: 2 * most : 2], items[1 : 2 * most : 2])
        texts = [": ".join(describe(part, time, depth - 1) for part in pair) for pair in pairs]
    else:
        shown = in_order(items[:most]) if value.kind == "set" else islice(items, most)
        texts = [describe(item, time, depth - 1) for item in shown]
    more = ["…"] * (len(items) > most * (1 + (value.kind == "dict")))
    inner = ", ".join(chain(texts, more))
    return f"[{inner}]" if value.kind == "list" else f"{{{inner}}}"
