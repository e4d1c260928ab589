"""This module turns a case's plain data into what a solution takes."""

from __future__ import annotations

from trainer.judge.harness import apis, nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    PlainType = tuple[Any, ...]
    """The fields of a type of the signature: its name, its item's type or None, and the rest."""


class ArgumentBuilder:
    """This builds one case's arguments, and remembers the nodes that it made for each."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self.nodes: dict[str, list[Any]] = {}

    def build(self, parameters: list[tuple[str, PlainType]], values: list[Any]) -> list[Any]:
        arguments = []
        for (name, kind), value in zip(parameters, values):
            if kind[0] == "cycle":
                if value >= 0:
                    self.nodes[kind[2]][-1].next = self.nodes[kind[2]][value]
            elif kind[0] == "api" and kind[1]:
                arguments.append(apis.array(value, kind[3]))
            elif kind[0] == "api":
                self._namespace[kind[2]] = apis.function(kind[2], value, kind[3])
            elif kind[0] == "node":
                arguments.append(next(node for node in self.nodes[kind[2]] if node.val == value))
            else:
                arguments.append(self._value(name, kind, value))
        return arguments

    def _value(self, name: str, kind: PlainType, value: Any) -> Any:
        if kind[1] and kind[1][0] == "Interval":
            make = self._class("Interval", start=7, end=8)
            return [make(start, end) for start, end in value]
        if kind[1]:
            element = kind[1]
            while element[1]:
                element = element[1]
            if element[0] in _LINKERS or element[0] == "double":
                return [self._value(name, kind[1], item) for item in value]
        elif kind[0] in _LINKERS:
            made = self.nodes[name] = _LINKERS[kind[0]](self._class(kind[0], val=7), value)
            return made[0] if made else None
        return float(value) if kind[0] == "double" else value

    def _class(self, name: str, **sample: int) -> Any:
        """Returns the learner's class of that name if it can hold the sample, or else ours."""
        try:
            own = self._namespace[name]
            made = own(*sample.values())
            if all(getattr(made, field) == value for field, value in sample.items()):
                return own
        except Exception:
            pass
        return nodes.NODE_CLASSES[name]


def _list(make: Any, values: list[int]) -> list[Any]:
    made = list(map(make, values))
    for node, following in zip(made, [*made[1:], None]):
        node.next = following
    return made


def _tree(make: Any, values: list[int | None]) -> list[Any]:
    places = [None if value is None else make(value) for value in values]
    made = [node for node in places if node is not None]
    children = iter(places[1:])
    for node in made:
        node.left = next(children, None)
        node.right = next(children, None)
    return made


def _random_list(make: Any, pairs: list[list[Any]]) -> list[Any]:
    made = _list(make, [value for value, _ in pairs])
    for node, (_, target) in zip(made, pairs):
        node.random = None if target is None else made[target]
    return made


def _graph(make: Any, rows: list[list[int]]) -> list[Any]:
    made = list(map(make, range(1, len(rows) + 1)))
    for node, row in zip(made, rows):
        node.neighbors = [made[other - 1] for other in row]
    return made


_LINKERS: dict[str, Any] = {
    "ListNode": _list,
    "TreeNode": _tree,
    "RandomNode": _random_list,
    "GraphNode": _graph,
}
