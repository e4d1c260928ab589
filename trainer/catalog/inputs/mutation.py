"""This module changes an input a little, in the ways that its types allow."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from trainer.catalog.inputs import Args, trees
from trainer.catalog.signature import Signature, SignatureKind, Type


class InputMutator:
    """This edits inputs at random, with the examples' characters and their range of numbers."""

    def __init__(self, signature: Signature, examples: Sequence[Args], rng: Random) -> None:
        self._signature, self._rng = signature, rng
        self._known = [list(leaves_of(values)) for values in zip(*examples)]

    def edited(self, args: list[Any]) -> list[Any]:
        rng, args = self._rng, list(args)
        if self._signature.kind is SignatureKind.DESIGN:
            return [args[0], self._other_arguments(*args)]
        kinds = [parameter.type for parameter in self._signature.methods[0].parameters]
        place, choice = rng.randrange(len(args)), rng.random()
        if any(kind.element.name in ("GraphNode", "RandomNode") for kind in kinds):
            return args
        if choice < 0.15 and (leaves := list(leaves_of(args[place]))):
            old = rng.choice(leaves)
            return list(renamed(args, old, self._leaf(old, self._known[place])))
        if choice < 0.3:  # lists of one length stay so, and a grid may gain or lose a column
            where, grow, columns = rng.random(), rng.random() < 0.5, rng.random() < 0.5
            return [
                value if kind.element.name == "TreeNode" else _resized(value, where, grow, columns)
                for kind, value in zip(kinds, args)
            ]
        args[place] = self._value(kinds[place], args[place], self._known[place])
        return args

    def rearranged(self, args: list[Any]) -> list[Any]:
        """Makes an edit that only a validator can vouch for, such as another order of calls."""
        rng, args = self._rng, list(args)
        if self._signature.kind is SignatureKind.DESIGN:
            first, *calls = zip(*args)
            return list(map(list, zip(first, *_rearranged(rng, calls))))
        kinds = [parameter.type for parameter in self._signature.methods[0].parameters]
        place, other = rng.randrange(len(args)), rng.randrange(len(args))
        value = args[place]
        if place != other and kinds[place] == kinds[other] and rng.random() < 0.5:
            args[place], args[other] = args[other], rng.choice([value, args[other]])
        elif type(value) is str:
            args[place] = "".join(_rearranged(rng, list(value)))
        elif type(value) is list and kinds[place].name != "TreeNode":
            args[place] = _rearranged(rng, value)
        return args

    def _other_arguments(self, calls: list[str], arguments: list[list[Any]]) -> list[list[Any]]:
        """Keeps the order of the calls, since nothing tells which other orders are allowed."""
        index = self._rng.randrange(len(calls))
        values = list(arguments[index])
        if parameters := self._signature.parameters_of(calls[index]):
            place = self._rng.randrange(len(values))
            values[place] = self._value(parameters[place].type, values[place], self._known[1])
        return [*arguments[:index], values, *arguments[index + 1 :]]

    def _value(self, kind: Type, value: Any, known: list[Any], inner: bool = False) -> Any:
        rng = self._rng
        if kind.name == "TreeNode" and value and rng.random() < 0.6:  # the same shape, or nearly
            place = rng.choice([i for i, item in enumerate(value) if item is not None])
            changed = [*value[:place], self._leaf(value[place], known), *value[place + 1 :]]
            return rng.choice([changed, changed, value[: place + 1], [*value, value[place]]])
        if kind.name == "TreeNode":
            inorder = self._value(Type("ListNode"), trees.inorder_of(value), known)
            return trees.random_tree(rng, inorder)
        if kind.name == "string":
            return "".join(self._value(Type("array", Type("char")), list(value), known))
        if type(value) is not list:
            return self._leaf(value, known)
        item, items = kind.item or Type("int"), list(value)
        if not items:
            return items
        if inner and rng.random() < 0.85:  # most rows may not change their length
            place = rng.randrange(len(items))
            items[place] = self._value(item, items[place], known, inner=True)
            return items
        place, other = rng.randrange(len(items)), rng.randrange(len(items))
        match rng.choice(["change", "change", "change", "add", "add", "remove", "swap", "sort"]):
            case "change":
                items[place] = self._value(item, items[place], known, inner=True)
            case "add":
                added = self._value(item, items[other], known, inner=True)
                items.insert(place + rng.randint(0, 1), added)
            case "remove":
                del items[place]
            case "swap":
                items[place], items[other] = items[other], items[place]
            case _ if item.element.name != "TreeNode":
                items.sort()
        return items

    def _leaf(self, value: Any, known: list[Any]) -> Any:
        rng = self._rng
        alike = [other for other in known if type(other) is type(value)] or [value]
        if type(value) is bool:
            return not value
        if type(value) is int:
            near = value + rng.choice([-1, 1]) * rng.choice([1, 2, rng.randint(1, abs(value) + 1)])
            return rng.choice([near, rng.choice(alike), rng.randint(min(alike), max(alike))])
        if type(value) is float:  # quarters add up exactly, in whatever order
            return rng.choice([rng.choice(alike), value + rng.randint(-4, 4) / 4])
        return rng.choice(alike)


def _rearranged(rng: Random, items: list[Any]) -> list[Any]:
    """Reverses, shuffles, repeats or drops a stretch, or fills it with one of its items."""
    start, end = sorted(rng.randint(0, len(items)) for _ in range(2))
    if start == end:
        start, end = 0, len(items)
    part = items[start:end]
    options = [part[::-1], rng.sample(part, len(part)), part + part, [], part[:1] * len(part)]
    return [*items[:start], *rng.choice(options), *items[end:]]


def leaves_of(value: Any) -> Iterator[Any]:
    """Yields the numbers and the characters."""
    if type(value) in (list, tuple):
        for item in value:
            yield from leaves_of(item)
    elif type(value) is str:
        yield from value
    elif value is not None:
        yield value


def renamed(value: Any, old: Any, new: Any) -> Any:
    """Replaces a number, or a piece of text, wherever it occurs."""
    if type(value) is list:
        return [renamed(item, old, new) for item in value]
    if type(value) is not type(old):
        return value
    return value.replace(old, new) if type(value) is str else new if value == old else value


def _resized(value: Any, where: float, grow: bool, columns: bool) -> Any:
    """Repeats or removes the item that lies a share `where` of the way along."""
    if type(value) not in (list, str) or not value:
        return value
    if columns and type(value[0]) is list:
        return [_resized(row, where, grow, False) for row in value]
    place = int(where * len(value))
    return value[: place + grow] + value[place + (not grow) :]
