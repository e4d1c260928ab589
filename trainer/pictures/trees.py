"""Draws binary trees and heaps, with the current node and the visited ones marked."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from trainer.observe.values import Object, Value, of_kind, reachable
from trainer.pictures.canvas import Canvas, Ink
from trainer.pictures.nodes import Shape
from trainer.pictures.run import Run
from trainer.pictures.search import Search
from trainer.pictures.usage import Use
from trainer.pictures.view import View
from trainer.pictures.visits import Visits

N = TypeVar("N")
_LEVELS_ABOVE, _MOST_TREES = 2, 6


class BinaryTrees:
    """BinaryTrees draws each tree that the run holds, side by side."""

    def __init__(self, run: Run) -> None:
        self._links = {n: t.links for n, t in run.types.items() if t.shape is Shape.TREE}
        self._nodes = {o for o in run.objects if o.kind == "node" and o.type_name in self._links}
        self._visits, self._search = Visits(run, self._nodes), Search(run, self._nodes)

    def draw(self, view: View) -> Iterator[Canvas]:
        def children(node: Object) -> list[Object | None]:
            fields = node.entries(view.time)
            found = [of_kind(fields.get(link), "node") for link in self._links[node.type_name]]
            return [child if child in self._nodes else None for child in (*found, None)][:2]

        if not self._nodes:
            return
        nodes = sorted((n for n in view.alive if n in self._nodes), key=lambda node: node.number)
        marks = self._visits.marks(view, self._search.waiting(view))
        parents = {child: node for node in reversed(nodes) for child in children(node) if child}
        roots = [node for node in nodes if node not in parents]
        drawn = set(roots[:-_MOST_TREES])
        for root in (*roots, *nodes[:1]):  # a tree with a cycle may have no root
            if root in drawn:
                continue
            below = [each for each in reachable([root], view.time) if each in self._nodes]
            drawn.update(below)
            path = [next((n for n in below if marks.get(n, 0) >= Ink.CURRENT), root)]
            while path[-1] is not root and len(path) <= _LEVELS_ABOVE and path[-1] in parents:
                path.append(parents[path[-1]])
            layout = _Layout[Object](children, lambda n: (view.label(n), marks.get(n, Ink.PLAIN)))
            yield layout.fitted(view, "", root, path[-1])


def draw_heaps(view: View) -> Iterator[Canvas]:
    for name, held in view.claim(lambda o: o.kind == "list" and view.run.has_use(o, Use.HEAP)):
        yield _heap(view, name, held.items(view.time), view.added(held))


def _heap(view: View, name: str, items: Sequence[Value], marks: dict[Value, Ink]) -> Canvas:
    def children(place: int) -> list[int | None]:
        return [child if child < len(items) else None for child in (2 * place + 1, 2 * place + 2)]

    def cell(place: int) -> tuple[str, Ink]:
        return (
            (view.label(items[place]), marks.get(place, Ink.PLAIN))
            if items
            else ("empty", Ink.FAINT)
        )

    return _Layout[int](children, cell).fitted(view, name, 0, 0)


class _Layout(Generic[N]):
    """Gives each node columns of its own, in inorder, so that nothing can overlap."""

    def __init__(
        self, children: Callable[[N], Sequence[N | None]], cell: Callable[[N], tuple[str, Ink]]
    ) -> None:
        self._children, self._cell = children, cell

    def fitted(self, view: View, name: str, root: N, nearer: N) -> Canvas:
        """Draws the whole tree if it fits, or else as many levels as fit from `nearer` down."""
        for top in dict.fromkeys((root, nearer)):
            fitting, seen = Canvas(), set[N]()
            for levels in range(1, max(4, view.height)):
                canvas, count, seen = Canvas(), len(seen), set()
                start = canvas.put(0, 0, name if top == root else "⋮", Ink.NAME)
                self._place(canvas, top, 0, start + bool(start), levels, seen)
                if len(seen) == count:
                    return fitting
                if levels > 1 and canvas.width > view.width:
                    break
                fitting = canvas
        return fitting

    def _place(
        self, canvas: Canvas, node: N, y: int, start: int, levels: int, seen: set[N]
    ) -> tuple[int, int]:
        """Returns the column of the node's middle, and the first column after its subtree."""
        text, ink = self._cell(node)
        left, right = self._children(node)
        if node in seen or (y + 1 == levels and (left, right) != (None, None)):
            text, left, right = f"{text}{'↺' if node in seen else '…'}", None, None
        seen.add(node)
        if left is not None:
            middle, start = self._place(canvas, left, y + 1, start, levels, seen)
            start = max(start - 1, middle + 1)
            canvas.put(middle, y, "╭".ljust(start - middle, "─"), Ink.FAINT)
        after = end = canvas.cell(start, y, text, ink)
        for x, child in ((start, left), (end - 1, right)):
            if child is not None and canvas.rows[y][x][0] == " ":
                canvas.put(x, y, "─", Ink.FAINT)
        if right is not None:
            middle, after = self._place(canvas, right, y + 1, end - 1, levels, seen)
            canvas.put(end, y, "╮".rjust(middle - end + 1, "─"), Ink.FAINT)
        return start + 1 + len(text) // 2, after
