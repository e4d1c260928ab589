"""Draws linked lists: nodes and arrows, with each variable over its node."""

from collections.abc import Iterable, Iterator, Sequence

from trainer.observe.values import Object, Value, of_kind, reachable
from trainer.pictures.canvas import Canvas, Ink
from trainer.pictures.links import Link, Node, linked_row
from trainer.pictures.nodes import Shape
from trainer.pictures.run import Run
from trainer.pictures.view import View

_MOST_ARCS, _MOST_NODES, _MOST_ROWS = 2, 40, 5


class LinkedLists:
    """Keeps a list's nodes in their first places while few links cross, so that the arrows move.

    Otherwise, as when lists are merged, each step follows the links afresh.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        self._nodes = [each for each in run.objects if self._links(each)]
        start = run.steps[0].time
        given = [node for node in reachable(run.arguments, start) if self._links(node)]
        rows = self._chains(given, start)
        later = [node for node in self._nodes if not node.existed(start)]
        dummies = [node for node in later if given and self._next(node, node.times[-1]) in given]
        self._row = [*dummies, *(node for row in rows for node in row)]
        is_one_list = len(rows) == 1 and len(later) == len(dummies) <= 1
        if not is_one_list or not all(map(self._is_tidy, self._times())):
            self._row = []

    def draw(self, view: View) -> Iterator[Canvas]:
        alive = [each for each in view.alive if self._links(each)] if self._nodes else []
        rows = [[node for node in self._row if node.existed(view.time)]]
        if not self._row:
            rows = self._joined(self._chains(alive, view.time), view.time)
        names = {node: view.take(node) for node in alive if node in view.unclaimed.values()}
        if view.step.kind == "return" and (result := of_kind(view.step.result, "node")):
            names.setdefault(result, []).append("result")
        whole = Canvas()
        named = [row for row in rows if not names.keys().isdisjoint(row)]
        for row in filter(None, rows if len(rows) <= _MOST_ROWS else named[:_MOST_ROWS]):
            whole.paste(self._picture(view, row, names).window(view.width, 99), 0, whole.height)
        if whole.height:
            yield whole

    def _picture(self, view: View, row: list[Object], names: dict[Object, list[str]]) -> Canvas:
        first = max(0, max((row.index(n) for n in names if n in row), default=0) - _MOST_NODES // 2)
        row = row[first : first + _MOST_NODES]
        places = {node: place for place, node in enumerate(row)}
        nodes = [
            Node(
                view.label(node),
                Ink.CHANGED if view.has_changed(node) else Ink.PLAIN,
                names.get(node, ()),
            )
            for node in row
        ]
        links, second = [], []
        for place, node in enumerate(row):
            target, fields = self._next(node, view.time), self._links(node)
            moved = view.has_changed(node) and self._next(node, view.before) is not target
            ink = Ink.CHANGED if moved else Ink.FAINT
            if target in places:
                back = fields[1:] and target.entries(view.time).get(fields[1]) is node
                links.append(Link(place, places[target], 1 + bool(back), ink=ink))
            elif node is row[-1]:
                nodes.append(Node("…" if target else "∅", Ink.FAINT))
                links.append(Link(place, place + 1, ink=ink))
            second += [node.entries(view.time).get(field) for field in fields[1:]]
        rows = {}
        if any(to and self._next(to, view.time) is not n for n, to in zip(row, second)):
            cells = [(f"→{view.label(to)}", Ink.FAINT) for to in second]
            rows[str(self._links(row[0])[1])] = [*cells, ("", Ink.PLAIN)]
        return linked_row("", nodes, links, rows)

    def _links(self, value: Value) -> tuple[Value, ...]:
        node = of_kind(value, "node")
        found = node and self._run.types.get(node.type_name)
        return found.links if found and found.shape is Shape.LIST else ()

    def _next(self, value: Value, time: int) -> Object | None:
        node = of_kind(value, "node") if self._links(value) else None
        following = node.entries(time).get(self._links(node)[0]) if node else None
        return of_kind(following, "node") if self._links(following) else None

    def _times(self) -> set[int]:
        return {time for node in self._row for time in node.times}

    def _is_tidy(self, time: int) -> bool:
        places = {node: place for place, node in enumerate(self._row)}
        targets = ((place, self._next(node, time)) for node, place in places.items())
        return sum(abs(places.get(to, at + 1) - at) != 1 for at, to in targets if to) <= _MOST_ARCS

    def _chains(self, nodes: Sequence[Object], time: int) -> list[list[Object]]:
        """Follows the links from each head, the oldest first, as far as a node that is taken."""
        following = {node: self._next(node, time) for node in nodes}
        pointed_at, chains = set(following.values()), []
        for node in sorted(nodes, key=lambda each: (each in pointed_at, each.number)):
            chain: list[Object] = []
            here: Object | None = node
            while here in following:
                chain.append(here)
                here = following.pop(here)
            chains += [chain] * bool(chain)
        return chains

    def _joined(self, chains: Iterable[list[Object]], time: int) -> list[list[Object]]:
        """Puts a chain that runs into another in the same row, before it."""
        rows: list[list[Object]] = []
        for chain in chains:
            target = self._next(chain[-1], time)
            if row := next((row for row in rows if target in row), None):
                row[:0] = chain
            else:
                rows.append(chain)
        return rows
