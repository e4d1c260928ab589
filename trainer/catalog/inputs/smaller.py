"""Makes the inputs that are one step smaller than a given one. Many break the problem's limits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from trainer.catalog.problem import Args
from trainer.catalog.signature import Signature, SignatureKind, Type

_INT = Type("int")
_MOST_CUTS = 48
_MOST_ITEMS = 60
"""In a longer list, values are left alone until removals have shortened it."""


def input_size(value: Any) -> tuple[int, float]:
    """Returns how many parts a value has, and then how far they are from zero or from "a"."""
    if isinstance(value, str):
        return len(value), sum(ord(char) % 32 for char in value if char.isalnum())
    if isinstance(value, list):
        parts = list(map(input_size, value))
        return len(value) + sum(p[0] for p in parts), sum(p[1] for p in parts)
    return 0, 0 if value is None else abs(value) + 0.5 * (value < 0) + 0.25 + 0.5 * bool(value % 1)


def smaller_inputs(signature: Signature, args: Args) -> Iterator[Args]:
    """Yields inputs with parts removed, the largest removal first, then with smaller values."""
    if signature.kind is SignatureKind.DESIGN:
        yield from _fewer_calls(args)
        yield from _smaller_arguments(signature, args)
        return
    kinds = [parameter.type for parameter in signature.methods[0].parameters]
    for index, kind in enumerate(kinds):
        for shorter in _shorter(kind, args[index]):
            changed = _with(args, index, shorter)
            yield changed
            yield from _adjusted(changed, args[index], shorter)
            yield from _gapless(changed)
    for changed in _removed_together(args):
        yield changed
        yield from _gapless(changed)
    if not signature.in_place:  # a board to fill in only gets harder with fewer clues
        for index, kind in enumerate(kinds):
            if str(kind) == "char[][]":
                yield from (_with(args, index, board) for board in _blanked(args[index]))
    yield from _renamed(args)
    for index, kind in enumerate(kinds):
        yield from (_with(args, index, smaller) for smaller in _smaller_values(kind, args[index]))
    yield from _lowered_together(args)


def _with(items: Sequence[Any], index: int, value: Any) -> list[Any]:
    return [*items[:index], value, *items[index + 1 :]]


def _cuts(length: int) -> Iterator[tuple[int, int]]:
    """Yields ranges to remove: everything, halves, quarters, and so on down to single items."""
    width = length
    while width:
        starts = range(0, length - width + 1, 1 if width <= 2 else width)
        yield from ((start, start + width) for start in starts[:: len(starts) // _MOST_CUTS + 1])
        width = 2 if width == 3 else width // 2


def _without(items: Any, cut: tuple[int, int]) -> Any:
    return items[: cut[0]] + items[cut[1] :]


def _shorter(kind: Type, value: Any) -> Iterator[Any]:
    if kind.name == "TreeNode":
        yield from map(_level_order, _smaller_trees(_tree(value)))
    elif kind.name == "GraphNode":
        yield from _smaller_graphs(value)
    elif kind.name == "RandomNode":
        for start, end in _cuts(len(value)):
            kept = _without(list(range(len(value))), (start, end))
            places = {old: new for new, old in enumerate(kept)}
            yield [[value[old][0], places.get(value[old][1])] for old in kept]
    elif kind.item or kind.name in ("string", "ListNode"):
        cuts = list(_cuts(len(value)))
        yield from (_without(value, cut) for cut in cuts)
        if kind.item and value and isinstance(value[0], list | str) and kind.item.name != "char":
            if len(set(map(len, value))) == 1:
                for cut in _cuts(len(value[0])):
                    yield [_without(row, cut) for row in value]
            for index, item in enumerate(value[:_MOST_ITEMS]):
                yield from (_with(value, index, short) for short in _shorter(kind.item, item))


def _smaller_values(kind: Type, value: Any) -> Iterator[Any]:
    if value is None or kind.name in ("GraphNode", "node"):
        return
    if kind.name == "bool":
        yield False
    elif isinstance(value, int | float):
        sign = (value > 0) - (value < 0)
        options = (0, 1, sign, 2, abs(value), int(value), int(value / 2), value - sign)
        yield from dict.fromkeys(map(type(value), options))
    elif isinstance(value, str):
        for index, char in enumerate(value[:_MOST_ITEMS]):
            for first in _alphabet(char)[:2]:
                yield value[:index] + first + value[index + 1 :]
    elif kind.name == "RandomNode":
        for index, (number, target) in enumerate(value[:_MOST_ITEMS]):
            yield _with(value, index, [number, None])
            yield from (
                _with(value, index, [other, target]) for other in _smaller_values(_INT, number)
            )
    else:
        for index, item in enumerate(value[:_MOST_ITEMS]):
            yield from (
                _with(value, index, other) for other in _smaller_values(kind.item or _INT, item)
            )


def _blanked(board: list[list[str]]) -> Iterator[list[list[str]]]:
    """Yields boards with more cells empty, for a board of fixed size whose blank is a dot."""
    if any("." in row for row in board):
        for r, row in enumerate(board):
            for start, end in _cuts(len(row)):
                yield _with(board, r, row[:start] + ["."] * (end - start) + row[end:])


def _alphabet(char: str) -> str:
    alphabets = ("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789")
    return next((alphabet for alphabet in alphabets if char in alphabet), "")


# Parameters that depend on each other


def _adjusted(args: Args, before: Any, after: Any) -> Iterator[Args]:
    """Changes a count, an index, a target sum or a coordinate to match a removal."""
    amounts = [len(before) - len(after), 1]
    if all(type(item) is int for item in (*before, *after)):
        amounts.append(sum(before) - sum(after))
    if before and after and isinstance(before[0], list):
        amounts.append(len(before[0]) - len(after[0]))
    points = [i for i, v in enumerate(args) if type(v) is list and list(map(type, v)) == [int, int]]
    for amount in dict.fromkeys(filter(None, amounts)):
        for index, value in enumerate(args):
            if type(value) is int:
                yield _with(args, index, value - amount)
        for axis in (0, 1) if before and isinstance(before[0], list) else ():
            for moved in (points, *([point] for point in points)):
                yield [
                    _with(value, axis, value[axis] - amount) if index in moved else value
                    for index, value in enumerate(args)
                ]
        if before and isinstance(before[0], list):  # a row and a column, each a parameter
            for pair in combinations([i for i, value in enumerate(args) if type(value) is int], 2):
                yield [value - amount if i in pair else value for i, value in enumerate(args)]


def _removed_together(args: Args) -> Iterator[Args]:
    sequences = [index for index, value in enumerate(args) if isinstance(value, list | str)]
    for group in (*combinations(sequences, 2), *combinations(sequences, 3)):
        first = args[group[0]]
        for cut in _cuts(len(first)) if len({len(args[i]) for i in group}) == 1 else ():
            yield [_without(value, cut) if i in group else value for i, value in enumerate(args)]
        for item in first[:_MOST_ITEMS]:
            if all(type(args[i]) is type(first) and item in args[i] for i in group):
                yield [
                    _without(value, (value.index(item), value.index(item) + 1))
                    if i in group
                    else value
                    for i, value in enumerate(args)
                ]
    for index, value in enumerate(args):
        if type(value) is list and value and all(type(row) is list for row in value):
            for cut in _cuts(len(value)):  # a square stays square
                yield _with(args, index, [_without(row, cut) for row in _without(value, cut)])
    if any(type(value) is list for value in args):
        count = max((value for value in args if type(value) is int), default=0)
        for vertex in range(min(count, _MOST_ITEMS), -1, -1):
            yield from _without_vertex(args, vertex)


def _without_vertex(args: Args, vertex: int) -> Iterator[Args]:
    """Removes a vertex from a count of vertices and a list of edges that start with their ends."""

    def lower(number: Any) -> Any:
        return number - (number > vertex) if type(number) is int else number

    def edges(rows: list[Any]) -> list[Any]:
        kept = (row for row in rows if type(row) is list and vertex not in row[:2])
        return [[*map(lower, row[:2]), *row[2:]] for row in kept]

    yield [edges(value) if type(value) is list else lower(value) for value in args]


def _lowered_together(args: Args) -> Iterator[Args]:
    numbers = [index for index, value in enumerate(args) if type(value) is int]
    for pair in combinations(numbers, 2):
        yield [value - 1 if index in pair else value for index, value in enumerate(args)]
    for target in numbers:
        for index, items in enumerate(args):
            for place, item in enumerate(items[:_MOST_ITEMS]) if type(items) is list else ():
                for smaller in _smaller_values(_INT, item) if type(item) is int else ():
                    lowered = _with(args, index, _with(items, place, smaller))
                    yield _with(lowered, target, args[target] - item + smaller)


def _gapless(args: Args) -> Iterator[Args]:
    """Renumbers the only parameter after a removal, in case it must be 0 to n, or 1 to n."""
    if len(args) == 1 and type(args[0]) is list and len(args[0]) <= _MOST_ITEMS:
        yield from _ranked(args)


def _ranked(args: Args) -> Iterator[Args]:
    numbers = sorted({leaf for leaf in _leaves(args) if type(leaf) is int})
    for start in (0, 1):
        ranks = {number: rank for rank, number in enumerate(numbers, start)}
        yield _mapped(args, int, ranks.__getitem__)


def _renamed(args: Args) -> Iterator[Args]:
    """Changes one value or letter everywhere, which keeps equalities, and often order."""
    yield from _ranked(args)
    leaves = list(_leaves(args))
    numbers = sorted({leaf for leaf in leaves if type(leaf) is int})
    for number in numbers[:_MOST_ITEMS]:
        for smaller in _smaller_values(_INT, number):
            yield _mapped(args, int, lambda n, old=number, new=smaller: new if n == old else n)
    letters = sorted({char for leaf in leaves if type(leaf) is str for char in leaf})
    for letter in letters:
        for unused in [char for char in _alphabet(letter) if char not in letters][:1]:
            yield _mapped(args, str, lambda text, old=letter, new=unused: text.replace(old, new))


def _leaves(value: Any) -> Iterator[Any]:
    if type(value) is list:
        for item in value:
            yield from _leaves(item)
    else:
        yield value


def _mapped(value: Any, kind: type, change: Callable[..., Any]) -> Any:
    if type(value) is list:
        return [_mapped(item, kind, change) for item in value]
    return change(value) if type(value) is kind else value


# Classes


def _fewer_calls(args: Args) -> Iterator[Args]:
    for start, end in _cuts(len(args[0]) - 1):
        yield [_without(part, (start + 1, end + 1)) for part in args]


def _smaller_arguments(signature: Signature, args: Args) -> Iterator[Args]:
    calls, given = args
    yield from ([calls, renamed] for renamed in _renamed(given))
    for index, (call, values) in enumerate(zip(calls[:_MOST_ITEMS], given)):
        for place, parameter in enumerate(signature.parameters_of(call) or ()):
            kind, value = parameter.type, values[place]
            for other in (*_shorter(kind, value), *_smaller_values(kind, value)):
                yield [calls, _with(given, index, _with(values, place, other))]


# Trees and graphs


@dataclass
class _BinaryNode:
    value: int
    children: list["_BinaryNode | None"]


def _tree(values: list[int | None]) -> list[_BinaryNode]:
    """Builds a tree from LeetCode's notation, and returns its nodes in level order."""
    places = [None if value is None else _BinaryNode(value, []) for value in values]
    nodes, children = [node for node in places if node], iter(places[1:])
    for node in nodes:
        node.children = [next(children, None), next(children, None)]
    return nodes


def _smaller_trees(nodes: list[_BinaryNode]) -> Iterator[_BinaryNode | None]:
    """Yields smaller trees by changing this one, so each is valid only until the next."""
    if not nodes:
        return
    yield None
    yield from nodes[1:_MOST_ITEMS]
    for node in nodes[:_MOST_ITEMS]:
        for side, child in enumerate(node.children):
            for stand_in in (None, *filter(None, child.children)) if child else ():
                node.children[side] = stand_in
                yield nodes[0]
            node.children[side] = child


def _level_order(root: _BinaryNode | None) -> list[int | None]:
    queue = [root]
    for node in queue:
        queue += node.children if node else ()
    values = [node.value if node else None for node in queue]
    while values and values[-1] is None:
        values.pop()
    return values


def _smaller_graphs(rows: list[list[int]]) -> Iterator[list[list[int]]]:
    for cut in _cuts(len(rows)):
        kept = _without(list(range(1, len(rows) + 1)), cut)
        labels = {old: new for new, old in enumerate(kept, 1)}
        yield [[labels[other] for other in rows[old - 1] if other in labels] for old in kept]
    for one, row in enumerate(rows[:_MOST_ITEMS], 1):
        for other in row:
            yield [
                [end for end in ends if {node, end} != {one, other}]
                for node, ends in enumerate(rows, 1)
            ]
