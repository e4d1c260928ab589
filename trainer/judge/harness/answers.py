"""This module turns what a solution returned into plain data of the signature's type."""

from __future__ import annotations

from itertools import chain, islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from trainer.judge.harness.arguments import PlainType

_PLAIN = {"int": int, "long": int, "bool": bool, "char": str, "string": str}
_NAMES = {
    **dict.fromkeys(("int", "long"), "an integer"),
    **dict.fromkeys(("char", "string"), "a string"),
    "double": "a number",
    "bool": "True or False",
    "array": "a list",
    "list": "a list",
}
TOO_LARGE = "The answer is endless, or far larger than the right one."


class MalformedAnswer(Exception):
    """The value cannot be a right answer, whatever the input."""

    def __init__(self, message: str, shown: Any) -> None:
        self.message = message
        self.shown = abridged(shown)


class AnswerReader:
    """This checks a returned value against its type, and turns it into plain data."""

    def __init__(self, most_items: int, given: list[Any]) -> None:
        """`given` holds the nodes of the input, which a copy must not reuse."""
        self._most = most_items
        self._given = given

    def read(self, kind: PlainType, value: Any) -> Any:
        name = kind[0]
        if type(value) is _PLAIN.get(name):
            return value
        if kind[1]:
            return self._sequence(kind, value)
        if name in ("int", "long") and isinstance(value, int):
            return int(value)
        if name == "bool" and isinstance(value, int) and value in (0, 1):
            return bool(value)
        if name == "double" and isinstance(value, int | float) and abs(value) < 1e308:
            return float(value)
        if name in ("char", "string") and isinstance(value, str):
            return "".join(value)
        if name == "void":
            return None
        if name in _NAMES:
            raise _wrong_type(_NAMES[name], value)
        try:
            return _NODE_READERS[name](self, value)
        except AttributeError:
            raise _wrong_type("a node, linked only to nodes or None,", value) from None

    def _sequence(self, kind: PlainType, value: Any) -> list[Any]:
        if isinstance(value, str | bytes | dict) or not hasattr(value, "__iter__"):
            raise _wrong_type("a list", value)
        items = list(islice(value, self._most + 1))
        if len(items) > self._most:
            raise MalformedAnswer(TOO_LARGE, items)
        item, types = kind[1], set(map(type, items))
        if types <= {_PLAIN.get(item[0])}:
            return items
        if item[1] and types <= {list, tuple}:
            if sum(map(len, items)) > self._most:
                raise MalformedAnswer(TOO_LARGE, items)
            if set(map(type, chain.from_iterable(items))) <= {_PLAIN.get(item[1][0])}:
                return items if types == {list} else list(map(list, items))
        try:
            return [self.read(item, each) for each in items]
        except MalformedAnswer as error:
            raise MalformedAnswer(error.message, items) from None

    def _node(self, node: Any) -> Any:
        return None if node is None else self._val(node)

    def _val(self, node: Any) -> Any:
        value = node.val
        if type(value) is str and len(value) < 20 and value.removeprefix("-").isdecimal():
            return int(value)  # LeetCode compares nodes as printed, so parsers leave digits as text
        return value if type(value) is int else self.read(("int", None, ""), value)

    def _chain(self, node: Any) -> dict[int, Any]:
        seen: dict[int, Any] = {}
        while node is not None:
            if id(node) in seen:
                values = [*(each.val for each in seen.values()), node.val, "…"]
                raise MalformedAnswer("The list never ends: it has a cycle.", values)
            seen[id(node)] = node
            node = node.next
        return seen

    def _linked_list(self, head: Any) -> list[Any]:
        return list(map(self._val, self._chain(head).values()))

    def _tree(self, root: Any) -> list[Any]:
        places, seen, values = [root], set(), []
        for node in places:
            values.append(self._node(node))
            if node is not None:
                if id(node) in seen:
                    raise MalformedAnswer("That is no tree: one node is reached twice.", values)
                seen.add(id(node))
                places += (node.left, node.right)
        while values and values[-1] is None:
            values.pop()
        return values

    def _quad_tree(self, root: Any) -> list[Any]:
        """A node may be used twice, and the value of one that is no leaf counts as 1."""
        places = [root]
        values: list[Any] = []
        for node in places:
            if node is None:
                values.append(None)
                continue
            values.append([1, int(bool(node.val))] if node.isLeaf else [0, 1])
            places += (node.topLeft, node.topRight, node.bottomLeft, node.bottomRight)
            if len(places) > 4 * self._most:
                raise MalformedAnswer(TOO_LARGE, values)
        while values and values[-1] is None:
            values.pop()
        return values

    def random_pairs(self, head: Any) -> list[list[Any]]:
        made = self._chain(head)
        index = {key: place for place, key in enumerate(made)}
        return [
            [self._val(node), None if node.random is None else index.get(id(node.random), "?")]
            for node in made.values()
        ]

    def _random_list(self, head: Any) -> list[list[Any]]:
        pairs = self.random_pairs(head)
        self._demand_copy(self._chain(head), pairs)
        if any(target == "?" for _, target in pairs):
            raise MalformedAnswer(
                "A random pointer leads to a node that is not in the copy.", pairs
            )
        return pairs

    def _graph(self, start: Any) -> list[list[Any]]:
        made = [] if start is None else [start]
        seen = {id(node): node for node in made}
        for node in made:
            for other in node.neighbors:
                if id(other) not in seen:
                    seen[id(other)] = other
                    made.append(other)
        made.sort(key=self._val)
        rows = [sorted(map(self._val, node.neighbors)) for node in made]
        self._demand_copy(seen, rows)
        if [node.val for node in made] != list(range(1, len(made) + 1)):
            raise MalformedAnswer("The copy does not have exactly one node for each value.", rows)
        if made and start.val != 1:
            raise MalformedAnswer("The node returned is not the copy of the node given.", rows)
        return rows

    def _demand_copy(self, made: dict[int, Any], shown: Any) -> None:
        if any(id(node) in made for node in self._given):
            raise MalformedAnswer("That is no deep copy: it holds a node of the original.", shown)


_NODE_READERS = {
    "node": AnswerReader._node,
    "ListNode": AnswerReader._linked_list,
    "TreeNode": AnswerReader._tree,
    "RandomNode": AnswerReader._random_list,
    "GraphNode": AnswerReader._graph,
    "QuadNode": AnswerReader._quad_tree,
}


def prefix(items: list[Any], length: Any) -> list[Any]:
    """Returns the start of an argument, for a solution that has returned the length of that."""
    if type(length) is not int:
        raise _wrong_type("the length of the answer, an integer,", length)
    if not 0 <= length <= len(items):
        message = f"It returned {abridged(length)}, which is no length from 0 to {len(items)}."
        raise MalformedAnswer(message, length)
    return items[:length]


def abridged(value: Any, most_items: int = 400) -> Any:
    """Returns a bounded copy of any value, as plain data that JSON can hold."""
    left = most_items

    def draw(value: Any, depth: int) -> Any:
        nonlocal left
        left -= 1
        if type(value) in (list, tuple, set, frozenset):
            drawn: list[Any] = []
            for item in value:
                if left <= 0 or depth > 4:
                    return [*drawn, "…"]
                drawn.append(draw(item, depth + 1))
            return drawn
        if type(value) is str:
            return value[: 100 * most_items].encode(errors="replace").decode()
        if type(value) is int:
            return value if value.bit_length() < 1000 else "<a huge integer>"
        if type(value) is float:
            return value if abs(value) < 1e308 else repr(value)
        return value if value is None or type(value) is bool else f"<{type(value).__name__}>"

    return draw(value, 0)


def _wrong_type(wanted: str, value: Any) -> MalformedAnswer:
    found = "None" if value is None else f"a value of type {type(value).__name__}"
    return MalformedAnswer(f"Found {found} where {wanted} is needed.", value)
