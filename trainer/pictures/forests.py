"""Draws a union-find's array of parents as the trees that it stands for."""

from collections import defaultdict
from collections.abc import Iterator

from trainer.observe.values import Object, Value
from trainer.pictures.canvas import Canvas, Ink
from trainer.pictures.links import Link, Node, linked_row
from trainer.pictures.view import View

_MOST_DRAWN = 14


def draw_forests(view: View) -> Iterator[Canvas]:
    """Claims nothing, so the array is drawn as well."""
    for held in dict.fromkeys(view.variables.values()):
        if isinstance(held, Object) and _holds_parents(view, held):
            parents, marks, children = held.entries(view.time), view.marks(held), defaultdict(list)
            for child, parent in parents.items():
                children[None if child == parent else parent].append(child)
            order: list[Value] = []
            waiting = children[None][::-1]
            while waiting:
                order.append(waiting.pop())
                waiting += children[order[-1]][::-1]
            nodes = [Node(view.label(each), marks.get(each, Ink.PLAIN)) for each in order]
            links = [
                Link(place, order.index(parents[each]))
                for place, each in enumerate(order)
                if parents[each] != each
            ]
            if len(order) == len(parents):
                yield linked_row("forest", nodes, links, {})


def _holds_parents(view: View, held: Object) -> bool:
    """Says whether each key began as its own value, and values were followed as keys to a root."""
    if held.kind not in ("list", "dict") or not held.times[1:] or view.run.is_argument(held):
        return False
    first, last = held.entries(held.times[0]), held.entries(held.times[-1])
    if not 1 < len(last) <= _MOST_DRAWN or any(key != value for key, value in first.items()):
        return False
    values = {*last.values()}
    return len(values) < len(last) and values <= last.keys() and view.run.follows_itself(held)
