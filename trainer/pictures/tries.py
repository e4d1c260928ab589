"""Draws a trie, of nodes or of nested dicts, with a branch to a line."""

from collections.abc import Iterator
from string import ascii_lowercase

from trainer.observe.values import Object, Value, of_kind, reachable
from trainer.pictures.canvas import Canvas, Ink, label
from trainer.pictures.nodes import Shape
from trainer.pictures.run import Run
from trainer.pictures.view import View
from trainer.pictures.visits import Visits

_MOST_ROOTS = 4
"""A tree that is built from its leaves is in several parts until the end."""


class Tries:
    """A node is drawn as the letter that leads to it, with `✓` if it holds anything else.

    Where each branch is a field, as in a quad tree, a node shows that field and its own values.
    """

    def __init__(self, run: Run) -> None:
        self._links = {n: t.links for n, t in run.types.items() if t.shape is Shape.TRIE}
        self._nodes = {o for o in run.objects if o.kind == "node" and o.type_name in self._links}
        below = {
            each: _by_letter(each, each.fullest) for each in run.objects if each.kind == "dict"
        }
        for each, children in below.items():
            if any(below.get(child) for child in children.values()):
                self._nodes |= {o for o in reachable([each], each.fullest) if o.kind == "dict"}
                self._nodes |= {*children.values()}
        for each in [*self._nodes]:
            self._nodes |= {*below.get(each, {}).values()}
        self._visits = Visits(run, self._nodes)

    def draw(self, view: View) -> Iterator[Canvas]:
        nodes = [each for each in view.alive if each in self._nodes] if self._nodes else []
        children = {node: self._children(node, view.time) for node in nodes}
        inner = {child for own in children.values() for child in own.values()}
        marks = self._visits.marks(view, {})
        marks |= {node: Ink.CHANGED for node in nodes if not node.existed(view.before)}
        for node in nodes:
            view.take(node)
            for link in self._links.get(node.type_name, ()):
                view.take(node.entries(view.time).get(link) or node)

        def place(node: Object, letter: str, x: int, y: int) -> int:
            """Returns the row after the node's branches."""
            text = letter + self._held(node, view.time)
            x, below = canvas.cell(x, y, text, marks.get(node, Ink.PLAIN)), y
            own = children.pop(node, {})
            for number, (key, child) in enumerate(own.items()):
                is_last = number == len(own) - 1
                canvas.put(x, below, "┬─"[is_last] if not number else "├╰"[is_last], Ink.FAINT)
                after = place(child, key, x + 1, below) if x < 500 else below + 1
                for row in range(below + 1, after * (not is_last)):
                    canvas.put(x, row, "│", Ink.FAINT)
                below = after
            return max(below, y + 1)

        roots = sorted((node for node in nodes if node not in inner), key=lambda node: node.number)
        for root in roots[-_MOST_ROOTS:] if any(map(self._has_fields, roots)) else roots[:1]:
            canvas = Canvas()
            name = next(
                (n for n, values in view.run.values.items() if values == {root} and n != "self"), ""
            )
            place(root, "•", canvas.put(0, 0, f"{name} ", Ink.NAME), 0)
            yield canvas

    def _children(self, node: Object, time: int) -> dict[str, Object]:
        if node.kind == "dict":
            return _by_letter(node, time)
        if self._has_fields(node):
            fields = node.entries(time).items()
            return {
                str(field): child for field, value in fields if (child := of_kind(value, "node"))
            }
        held = of_kind(node.entries(time).get(self._links[node.type_name][0]), "list", "dict")
        entries = held.entries(time) if held else {}
        letters = ascii_lowercase if held and held.kind == "list" and len(entries) == 26 else ""
        return {
            letters[key] if letters and isinstance(key, int) else ascii(key).strip("'"): child
            for key, value in entries.items()
            if (child := of_kind(value, "node")) and child in self._nodes
        }

    def _has_fields(self, node: Object) -> bool:
        return len(self._links.get(node.type_name, ())) > 1

    def _held(self, node: Object, time: int) -> str:
        if not self._has_fields(node):
            return "✓" * self._is_an_end(node, time)
        own = (
            (f, v) for f, v in node.entries(time).items() if f not in self._links[node.type_name]
        )
        return "".join(f" {field}={label(value, time)}" for field, value in own)

    def _is_an_end(self, node: Object, time: int) -> bool:
        entries = node.entries(time)
        if node.kind == "dict":
            return len(entries) > len(_by_letter(node, time))
        return any(value is True or (value and type(value) is str) for value in entries.values())


def _by_letter(node: Object, time: int) -> dict[str, Object]:
    return {
        key: child
        for key, value in node.entries(time).items()
        if _is_letter(key) and isinstance(key, str) and (child := of_kind(value, "dict"))
    }


def _is_letter(key: Value) -> bool:
    return isinstance(key, str) and len(key) == 1 and key.isascii() and key.isalnum()
