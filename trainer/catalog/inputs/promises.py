"""This module guesses a problem's unstated limits from what all its examples have in common.

Much of that is chance, which costs only variety. A promise that is missed can refuse right code.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product
from operator import methodcaller
from typing import Any, NamedTuple

from trainer.catalog.inputs import Args, traits, trees
from trainer.catalog.signature import Signature, SignatureKind, Type

_LONGER_BY = 3
"""Where the examples differ in length, an input may be this much longer than the longest."""
_RECORD_WIDTHS = ({2}, {3}, {4})
"""If all rows have one such width, each column means something else, as in `[from, to, price]`."""
_MOST_SYMBOLS = 6
_TRAITS = {
    "sequence": traits.OF_A_SEQUENCE,
    "line": traits.OF_A_LINE,
    "cells": traits.OF_A_LINE,
    "pairs": traits.OF_PAIRS,
    "tree": traits.OF_A_TREE,
}


class Aspect(NamedTuple):
    """An aspect names one way to look at an input, such as the lengths of the rows of `grid`."""

    role: str
    path: tuple[object, ...]


Aspects = defaultdict[Aspect, list[Any]]
Promise = Callable[[Aspects], bool]


def promises_of(signature: Signature, examples: Sequence[Args]) -> Callable[[Args], bool]:
    """Returns a test of whether an input has all that the examples have in common."""
    seen = [_aspects(signature, args) for args in examples]
    promises = [p for p in _guesses(seen) if all(_holds(p, aspects) for aspects in seen)]

    def keeps_them(args: Args) -> bool:
        aspects = _aspects(signature, args)
        return all(_holds(promise, aspects) for promise in promises)

    return keeps_them


def _holds(promise: Promise, aspects: Aspects) -> bool:
    try:
        return promise(aspects)
    except (TypeError, ValueError, LookupError, ArithmeticError):
        return False


def _guesses(seen: list[Aspects]) -> Iterator[Promise]:
    every: Aspects = defaultdict(list)
    for aspects in seen:
        for aspect, values in aspects.items():
            every[aspect] += values

    def of(*roles: str) -> list[Aspect]:
        return [aspect for aspect in every if aspect.role in roles and is_meaningful(aspect.path)]

    def is_meaningful(path: tuple[object, ...]) -> bool:
        if "field" not in path:
            return True
        rows = Aspect("length", (*path[: path.index("field")], "row"))
        return set(every.get(rows, ())) in _RECORD_WIDTHS

    for aspect in of("number", "item", "length"):
        low, high = min(every[aspect]), max(every[aspect])
        slack = _LONGER_BY if aspect.role == "length" and low < high else 0
        yield _within(aspect, low, high + slack)
    for one, other in product(of("number", "item", "length"), repeat=2):
        excess = max(_excess(aspects, one, other) for aspects in seen)
        if excess <= 1:  # as in k <= len(nums), or len(edges) == n - 1
            yield _exceeds_by_at_most(max(excess, -1), one, other)
    for role, features in (("text", traits.spelling), ("texts", traits.tokens)):
        yield from (_nothing_new(features, aspect, every[aspect]) for aspect in of(role))
    for role, tests in _TRAITS.items():
        yield from (_each(test, aspect) for aspect in of(role) for test in tests.values())
    for aspect in of("item"):
        if len(set(every[aspect])) <= min(
            _MOST_SYMBOLS, len(every[aspect]) // 3
        ):  # codes, not amounts
            yield _nothing_new(lambda value: {value}, aspect, every[aspect])
    for aspect in of("pairs"):
        yield _unchanged(traits.starts, aspect, every[aspect][0])
    for aspect in of("cells"):
        yield from _markers(aspect, every[aspect])
    for pair in product(of("sequence"), of("number")):
        yield from (_each(test, *pair) for test in traits.OF_A_SEQUENCE_AND_A_NUMBER.values())
    for pair in permutations(of("sequence", "cells"), 2):
        if pair[0].path[0] != pair[1].path[0]:
            yield from (_each(test, *pair) for test in traits.OF_TWO_SEQUENCES.values())
    yield from (_each(lambda a, b: a != b, *pair) for pair in permutations(of("number"), 2))
    yield from (_each(bool, aspect) for aspect in of("number"))


def _each(test: traits.Test, *names: Aspect) -> Promise:
    return lambda aspects: all(test(*values) for values in product(*(aspects[n] for n in names)))


def _within(aspect: Aspect, low: float, high: float) -> Promise:
    return _each(lambda value: low <= value <= high, aspect)


def _excess(aspects: Aspects, one: Aspect, other: Aspect) -> float:
    return float(max(aspects[one], default=-math.inf) - min(aspects[other], default=math.inf))


def _exceeds_by_at_most(most: float, one: Aspect, other: Aspect) -> Promise:
    return lambda aspects: _excess(aspects, one, other) <= most


def _nothing_new(features: Callable[[Any], set[Any]], aspect: Aspect, seen: list[Any]) -> Promise:
    known = set().union(*map(features, seen))
    return _each(lambda value: features(value) <= known, aspect)


def _unchanged(feature: Callable[[Any], object], aspect: Aspect, first: Any) -> Promise:
    return _each(lambda value: feature(value) == feature(first), aspect)


def _markers(aspect: Aspect, seen: list[Any]) -> Iterator[Promise]:
    """Guesses that a value occurs once where others repeat, as a maze's start does."""
    cells = Counter(repr(value) for items in seen for value in items)
    if len(cells) <= _MOST_SYMBOLS:
        for value in (value for value in seen[0] if cells[repr(value)] == len(seen)):
            yield _unchanged(methodcaller("count", value), aspect, seen[0])


def _aspects(signature: Signature, args: Args) -> Aspects:
    aspects: Aspects = defaultdict(list)
    for name, kind, value in _named_values(signature, args):
        for role, path, piece in _pieces(kind, value):
            aspects[Aspect(role, (name, *path))].append(piece)
    return aspects


def _named_values(signature: Signature, args: Args) -> Iterator[tuple[object, Type, Any]]:
    """Yields the arguments. Those of a class's calls are gathered into a list for each name."""
    if signature.kind is not SignatureKind.DESIGN:
        yield from ((*p, value) for p, value in zip(signature.methods[0].parameters, args))
        return
    yield from ((*p, value) for p, value in zip(signature.constructor, args[1][0]))
    gathered: defaultdict[tuple[object, Type], list[Any]] = defaultdict(list)
    for call, values in zip(args[0][1:], args[1][1:]):
        for (name, kind), value in zip(signature.parameters_of(call) or (), values):
            gathered[(name, kind), kind].append(value)
            gathered[(call, name), kind].append(value)
        gathered[call, Type("call")].append(values)
    yield from ((name, Type("array", kind), values) for (name, kind), values in gathered.items())


def _pieces(
    kind: Type, value: Any, nested: bool = False
) -> Iterator[tuple[str, tuple[object, ...], Any]]:
    """Yields each way to look at a value: its role, its path within the value, and itself."""
    if type(value) in (int, float):
        yield "number", (), value
    if type(value) not in (list, str):
        return
    if kind.name == "TreeNode":
        yield "tree", (), value
        value = trees.inorder_of(value)
    yield "length", (), len(value)
    yield "line" if nested else "sequence", (), value
    if type(value) is str:
        yield "text", (), value
        return
    item = kind.item or Type("int")
    yield from (("item", (), x) for x in value if type(x) in (int, float))
    if item.name in ("string", "char"):
        yield "texts", (), value
    if item.name in ("call", "char"):
        return
    rows = [row for row in value if type(row) in (list, str)]
    for row in rows:
        for role, path, piece in _pieces(item, row, nested=True):
            yield role, ("row", *path), piece
    if rows:
        yield "cells", ("cells",), [cell for row in rows for cell in row]
    if item.item:
        yield "pairs", ("field",), [row[:2] for row in rows]
        yield "length", ("field", "vertices"), len({repr(x) for row in rows for x in row[:2]})
        for place, column in enumerate(map(list, zip(*rows))):
            yield "line", ("column",), column
            yield "line", ("field", place), column
            yield from (("item", ("field", place), x) for x in column if type(x) in (int, float))
