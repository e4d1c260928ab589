"""Finds a run's graph: in an adjacency list, or else in a list of edges that it was given."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trainer.observe.values import Object, Value, in_order, is_scalar, of_kind, parts
from trainer.pictures.run import Run
from trainer.pictures.usage import TAKEN_FROM, Use

_ROWS = ("list", "set", "dict")


class Edge(NamedTuple):
    """An Edge leads from one vertex to another, and may have a weight."""

    start: Value
    end: Value
    weight: Value = None

    @property
    def back(self) -> "Edge":
        return Edge(self.end, self.start, self.weight)


class Graph:
    """A Graph has no vertices if the run has none."""

    def __init__(self, run: Run) -> None:
        self._run, self._at = run, 0
        self.given = next(filter(self._is_edge_list, run.named), None)
        self.adjacency = next(filter(self._is_adjacency, run.named), None)
        source = self.adjacency or self.given
        edges = self.edges(_filled(source)) if source else []
        self.is_symmetric = {*edges} == {edge.back for edge in edges}
        vertices = {end for edge in edges for end in edge[:2]}
        if self.adjacency and self.adjacency.kind == "dict":
            vertices |= self.adjacency.entries(self.adjacency.fullest).keys()
        self.facts = [each for each in run.named if vertices and self._is_about(each, vertices)]
        """What holds a plain value for each vertex, such as its distance or its parent."""
        self.indexed = [*self.facts, *filter(None, [self.adjacency])]
        lengths = [len(each.items(each.fullest)) for each in self.indexed if each.kind == "list"]
        if lengths:  # a vertex with no edge shows only there
            from_one = 0 not in vertices and min(lengths) - 1 in vertices
            vertices |= set(range(from_one, min(lengths)))
        self.vertices = in_order(vertices)

    def edges(self, time: int) -> list[Edge]:
        if self.adjacency:
            return list(_edges_of(self.adjacency, time, self._at))
        items = (parts(item, time) for item in self.given.items(time)) if self.given else ()
        return [Edge(*item) for item in items if 2 <= len(item) <= 3]

    def _is_edge_list(self, held: Object) -> bool:
        if not (self._run.is_argument(held) and self._run.has_use(held, Use.EDGES)):
            return False
        items = [parts(item, held.fullest) for item in held.items(held.fullest)[:99]]
        weighted = all(len(item) == 3 and isinstance(item[2], int | float) for item in items)
        is_plain = all(is_scalar(part) for item in items for part in item)
        return bool(items) and is_plain and (weighted or {*map(len, items)} == {2})

    def _is_adjacency(self, held: Object) -> bool:
        """Says whether a search walks its rows, and they hold its own keys. Notes where they do."""
        run = self._run
        if held.kind not in ("list", "dict") or not run.has_use(held, Use.ROWS_WALKED):
            return False
        rows = [parts(row, held.times[0]) for row in held.items(held.times[0])[:99]]
        if run.is_argument(held) and any(len({*row}) < len(row) for row in rows):
            return False  # a grid, since no vertex has a neighbour twice
        has_frontier = any(run.is_worked_through(each) for each in run.named if each is not held)
        time, keys = _filled(held), held.entries(held.fullest).keys()
        given = self.given.items(time) if self.given else []
        pairs = {frozenset(parts(item, time)[:2]) for item in given}
        scores = [
            sum((e.end in keys) + 2 * ({*e[:2]} in pairs) for e in _edges_of(held, time, at))
            for at in (0, 1)
        ]
        self._at = scores.index(max(scores))
        return any(scores) and bool(has_frontier or run.recurses or self.given)

    def _is_about(self, held: Object, vertices: set[Value]) -> bool:
        entries, run = held.entries(held.fullest), self._run
        if run.is_argument(held) or run.has_use(held, *TAKEN_FROM) or not entries:
            return False
        if held.kind == "list":
            is_indexed = bool(run.keys_of([held])) or run.has_use(held, Use.LOOPED)
            fits = (
                is_indexed and len(held.versions[0]) == len(entries) and vertices <= entries.keys()
            )
        else:
            fits = held.kind == "dict" and entries.keys() <= vertices
        return fits and all(map(is_scalar, entries.values()))


def _filled(held: Object) -> int:
    """Returns the time by which all its rows are as full as they get."""
    rows = (of_kind(row, *_ROWS) for row in held.items(held.fullest))
    lengths = (zip(map(len, row.versions), row.times) for row in rows if row and any(row.versions))
    return max((min(own, key=lambda pair: -pair[0])[1] for own in lengths), default=held.fullest)


def _edges_of(adjacency: Object, time: int, at: int) -> Iterator[Edge]:
    """`at` says which of a pair in a row is the neighbour. The other is the weight."""
    for start, value in adjacency.entries(time).items():
        if row := of_kind(value, *_ROWS):
            items: Iterable[Value] = row.items(time)
            for item in row.entries(time).items() if row.kind == "dict" else items:
                pair = parts(item, time)
                yield Edge(start, pair[at], pair[1 - at]) if len(pair) == 2 else Edge(start, item)
