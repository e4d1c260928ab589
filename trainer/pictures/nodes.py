"""Tells from their links whether the objects of a class make a list, a tree, a trie or a graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from trainer.observe.values import Object, Value, of_kind
from trainer.pictures.canvas import label


class Shape(Enum):
    """Names what linked nodes can make."""

    LIST = auto()
    TREE = auto()
    TRIE = auto()
    GRAPH = auto()


class NodeType(NamedTuple):
    """A NodeType holds a class's shape, and the fields that link it: a list's main one first."""

    shape: Shape
    links: tuple[Value, ...]


_SUPPLIED = {
    "ListNode": Shape.LIST,
    "RandomNode": Shape.LIST,
    "TreeNode": Shape.TREE,
    "QuadNode": Shape.TRIE,
}
"""The judge's own classes, whose shape a small input may not show."""


def node_types(objects: Iterable[Object]) -> dict[str, NodeType]:
    """Leaves out a class whose objects never lead to one another."""
    by_type = defaultdict(list)
    for each in objects:
        if each.kind == "node":
            by_type[each.type_name].append(each)
    return {name: found for name, nodes in by_type.items() if (found := _node_type(name, nodes))}


def copies(nodes: list[Object], start: int) -> set[Object]:
    """Returns the nodes that the run made, if they have just the values of those it was given."""
    made = {node for node in nodes if not node.existed(start)}
    given, new = (
        {label(node, node.times[-1]) for node in nodes if (node in made) == is_made}
        for is_made in (False, True)
    )
    return made if given and given == new and 2 * len(made) >= len(nodes) else set()


def _node_type(name: str, nodes: list[Object]) -> NodeType | None:
    own, held = set(nodes), defaultdict(set)
    for _, field, value in _fields(nodes):
        held[field].add(value)
    for field, values in held.items():
        groups = [group for value in values if (group := of_kind(value, "list", "dict", "set"))]
        if any(not own.isdisjoint(group.items(group.fullest)) for group in groups):
            keyed = any(g.kind == "dict" or None in g.items(g.times[0]) for g in groups)
            return NodeType(Shape.TRIE if keyed else Shape.GRAPH, (field,))
    links = [field for field, values in held.items() if values - {None} <= own]
    edges = {(node, value) for node, field, value in _fields(nodes) if field in links and value}
    if not links or not (edges or name in _SUPPLIED):
        return None
    leads_back = any((b, a) in edges for a, b in edges)
    if len(links) > 2 and not leads_back:  # its branches are named, as a trie's are
        return NodeType(Shape.TRIE, tuple(links))
    is_list = len(links) == 1 or (len(links) == 2 and leads_back)
    shape = _SUPPLIED.get(name, Shape.LIST if is_list else Shape.TREE)
    if shape is Shape.LIST and name not in _SUPPLIED:  # it runs away from the node made first
        leaving = {field for _, field, value in _fields(nodes[:1]) if value}
        links.sort(key=lambda field: field not in leaving)
    return NodeType(shape, tuple(links[:2]))


def _fields(nodes: Iterable[Object]) -> Iterator[tuple[Object, Value, Value]]:
    for node in nodes:
        for time in node.times:
            yield from ((node, field, value) for field, value in node.entries(time).items())
