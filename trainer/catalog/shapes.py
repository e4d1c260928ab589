"""This module describes a large value by its size and its shape, where its items would not fit."""

from collections import Counter
from itertools import chain, pairwise
from typing import Any

from trainer.catalog.signature import Type
from trainer.text import plural

_FEW = 3


def describe_shape(kind: Type | None, value: Any) -> str:
    """Returns words such as "10,000 integers from 0 to 9, in ascending order"."""
    if isinstance(value, str):
        return f"{plural(len(value), 'character')}{_variety(value)}"
    if kind and kind.name == "TreeNode":
        nodes = [item for item in value if item is not None]
        return f"a tree of {plural(len(nodes), 'node')}, {_depth(value):,} deep{_range(nodes)}"
    if all(type(item) is list for item in value):
        lengths = sorted(set(map(len, value)))
        each = " to ".join(f"{n:,}" for n in dict.fromkeys([lengths[0], lengths[-1]]))
        return f"{plural(len(value), 'row')} of {each}{_range(list(chain(*value)))}"
    if all(type(item) is str for item in value):
        longest = plural(max(map(len, value)), "character")
        return f"{plural(len(value), 'string')} of up to {longest}{_variety(value)}"
    noun = "node" if kind and kind.name == "ListNode" else "value"
    return f"{plural(len(value), noun)}{_range(value)}{_order(value)}"


def describe_calls(calls: list[str]) -> str:
    counts = (f"{count:,} of {name}" for name, count in Counter(calls[1:]).most_common())
    return f"{plural(len(calls) - 1, 'call')}: {', '.join(counts)}"


def _variety(items: Any) -> str:
    distinct = sorted(set(items))
    if len(distinct) > _FEW or max(map(len, distinct)) > 10:
        return f", {len(distinct):,} different"
    return f", all {' or '.join(map(repr, distinct))}"


def _range(items: list[Any]) -> str:
    if items and all(type(item) is str for item in items):
        return _variety(items)
    if not items or not all(type(item) in (int, float) for item in items):
        return ""
    low, high = min(items), max(items)
    return f", all {low:,}" if low == high else f", from {low:,} to {high:,}"


def _order(items: list[Any]) -> str:
    if not all(type(item) in (int, float) for item in items) or len(set(items)) == 1:
        return ""
    rises = {after > before for before, after in pairwise(items) if after != before}
    order = "" if len(rises) > 1 else ", ascending" if rises.pop() else ", descending"
    return order + (", no two alike" if len(set(items)) == len(items) else "")


def _depth(tree: list[int | None]) -> int:
    depth, start, width = 0, 0, 1
    while nodes := sum(item is not None for item in tree[start : start + width]):
        depth, start, width = depth + 1, start + width, 2 * nodes
    return depth
