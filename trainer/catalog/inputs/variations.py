"""This module makes inputs for a problem with no generator, by random edits of its examples."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from trainer.catalog.inputs import Args, trees
from trainer.catalog.inputs.promises import promises_of
from trainer.catalog.signature import Signature, SignatureKind, Type

_TRIES_PER_INPUT = 12
_LONGEST_EXAMPLE = 600
"""In characters. A longer one is there to test speed, and would make deriving slow."""
_SMALL = 1000
"""A larger number may be an amount of work, which right code has time for only now and then."""


def variations(
    signature: Signature,
    examples: Sequence[Args],
    allowed: Callable[[list[Any]], bool],
    rng: Random,
    count: int,
) -> list[list[Any]]:
    """Returns up to `count` new inputs that are allowed and have all that the examples share."""
    found = [list(args) for args in examples if len(repr(args)) <= _LONGEST_EXAMPLE]
    if not (given := len(found)):
        return []
    keeps_promises, mutator = promises_of(signature, found), _InputMutator(signature, found, rng)
    tried = set(map(repr, found))
    budget = count * _SMALL + max(map(_magnitude, found))
    for _ in range(count * _TRIES_PER_INPUT):
        args = rng.choice(found[: rng.choice([given, len(found), len(found)])])
        for _ in range(rng.randint(1, 3)):
            args = mutator.edited(args)
        affordable = _magnitude(args) <= max(_SMALL, budget / 4)
        if affordable and repr(args) not in tried and allowed(args) and keeps_promises(args):
            found.append(args)
            budget -= _magnitude(args)
            if len(found) == given + count:
                break
        tried.add(repr(args))
    return found[given:]


def _magnitude(args: Args) -> int:
    return sum(abs(value) for value in args if type(value) is int)


class _InputMutator:
    """Edits inputs at random, using only the examples' characters and their range of numbers."""

    def __init__(self, signature: Signature, examples: Sequence[Args], rng: Random) -> None:
        self._signature, self._rng = signature, rng
        self._known = [list(_leaves(values)) for values in zip(*examples)]

    def edited(self, args: list[Any]) -> list[Any]:
        rng, args = self._rng, list(args)
        if self._signature.kind is SignatureKind.DESIGN:
            return [args[0], self._other_arguments(*args)]
        kinds = [parameter.type for parameter in self._signature.methods[0].parameters]
        place, choice = rng.randrange(len(args)), rng.random()
        if any(kind.element.name in ("GraphNode", "RandomNode") for kind in kinds):
            return args
        if choice < 0.15 and (leaves := list(_leaves(args[place]))):
            old = rng.choice(leaves)
            return list(_renamed(args, old, self._leaf(old, self._known[place])))
        if choice < 0.3:  # lists of one length stay so, and a grid may gain or lose a column
            where, grow, columns = rng.random(), rng.random() < 0.5, rng.random() < 0.5
            return [
                value if kind.element.name == "TreeNode" else _resized(value, where, grow, columns)
                for kind, value in zip(kinds, args)
            ]
        args[place] = self._value(kinds[place], args[place], self._known[place])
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


def _leaves(value: Any) -> Iterator[Any]:
    """Yields the numbers and the characters."""
    if type(value) in (list, tuple):
        for item in value:
            yield from _leaves(item)
    elif type(value) is str:
        yield from value
    elif value is not None:
        yield value


def _renamed(value: Any, old: Any, new: Any) -> Any:
    if type(value) is list:
        return [_renamed(item, old, new) for item in value]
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
