"""Draws a graph with its frontier, and over each vertex what the code keeps about it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from trainer.observe.values import Value, parts
from trainer.pictures.canvas import Canvas, Ink, around
from trainer.pictures.edges import Edge, Graph
from trainer.pictures.links import Link, Node, Row, linked_row
from trainer.pictures.nodes import Shape
from trainer.pictures.run import Run
from trainer.pictures.search import Search
from trainer.pictures.view import View
from trainer.pictures.visits import Visits

_MOST_DRAWN = 24
"""A graph with more edges or vertices is listed, a vertex to a line."""


class Graphs:
    """Graphs draws the graph of an adjacency list or a list of edges."""

    def __init__(self, run: Run) -> None:
        self._run, self._graph = run, Graph(run)
        self._search = Search(run, set(self._graph.vertices))

    def draw(self, view: View) -> Iterator[Canvas]:
        graph = self._graph
        if not (graph.vertices and (names := view.take(graph.adjacency or graph.given))):
            return
        if graph.given and all(graph.given is not walked for _, walked, _ in view.cursors):
            view.take(graph.given)
        marks, rows = self._search.marks(view), dict[str, Row]()
        if Ink.CURRENT not in marks.values():
            marks |= dict.fromkeys(self._current(view), Ink.CURRENT)
        for name, fact in view.claim(lambda each: each in graph.facts):
            entries, used = fact.entries(view.time), view.marks(fact)
            rows[name] = [
                (
                    view.label(entries[vertex]) if vertex in entries else "",
                    used.get(vertex, Ink.PLAIN),
                )
                for vertex in graph.vertices
            ]
        edges = graph.edges(view.time)
        new = {*edges} - {*graph.edges(view.before)} if len(edges) <= _MOST_DRAWN else set()
        # A bare list of pairs says nothing of direction.
        directed = not graph.is_symmetric and bool(graph.adjacency or any(e.weight for e in edges))
        pointing = self._run.keys_of(graph.indexed)
        yield _picture(view, names[0], graph.vertices, edges, marks, rows, pointing, directed, new)

    def _current(self, view: View) -> Sequence[Value]:
        given, adjacency = self._graph.given, self._graph.adjacency
        for _, walked, place in view.cursors:
            if given and walked is given:
                return parts(given.entries(view.time).get(place), view.time)[:2]
        own = self._run.keys_of([adjacency]) if adjacency else []
        own.sort(key=lambda name: name not in view.step.frame.parameters)
        return [view.variables[name] for name in own if name in view.variables][:1]


class NodeGraphs:
    """NodeGraphs draws nodes that list their neighbours: those given apart from those made."""

    def __init__(self, run: Run) -> None:
        self._links = {n: t.links[0] for n, t in run.types.items() if t.shape is Shape.GRAPH}
        self._nodes = {o for o in run.objects if o.kind == "node" and o.type_name in self._links}
        self._search, self._visits = Search(run, self._nodes), Visits(run, self._nodes)

    def draw(self, view: View) -> Iterator[Canvas]:
        if not self._nodes:
            return
        marks, start = self._visits.marks(view, self._search.waiting(view)), view.run.steps[0].time
        alive = sorted((each for each in view.alive if each in self._nodes), key=view.label)
        for name in ("given", "made"):
            nodes = [node for node in alive if node.existed(start) == (name == "given")]
            edges = [
                Edge(node, other)
                for node in nodes
                for other in parts(
                    node.entries(view.time).get(self._links[node.type_name]), view.time
                )
            ]
            if nodes:
                for node in nodes[:_MOST_DRAWN]:
                    view.take(node)
                directed = len(edges) > _MOST_DRAWN or {*edges} != {edge.back for edge in edges}
                yield _picture(
                    view, name, nodes, edges, marks, {}, [*view.variables], directed, set()
                )


def _picture(
    view: View,
    name: str,
    vertices: Sequence[Value],
    edges: Sequence[Edge],
    marks: dict[Value, Ink],
    rows: dict[str, Row],
    pointing: Sequence[str],
    directed: bool,
    new: set[Edge],
) -> Canvas:
    if max(len(edges), len(vertices)) <= _MOST_DRAWN:
        places, links = {vertex: place for place, vertex in enumerate(vertices)}, []
        left = [edge for edge in edges if edge.start in places and edge.end in places]
        while left:
            edge = left.pop(0)
            if mutual := edge.back in left:
                left.remove(edge.back)
            ink = Ink.CHANGED if {edge, edge.back} & new else Ink.FAINT
            weight = "" if edge.weight is None else view.label(edge.weight)
            links.append(
                Link(places[edge.start], places[edge.end], directed * (1 + mutual), weight, ink)
            )
        nodes = [
            Node(
                view.label(v),
                marks.get(v, Ink.PLAIN),
                [n for n in pointing if view.variables.get(n, view) == v],
            )
            for v in vertices
        ]
        canvas = linked_row(name, nodes, links, rows)
        if canvas.width <= view.width and canvas.height < max(view.height, 6):
            return canvas
    return _listed(view, name, vertices, edges, marks, rows)


def _listed(
    view: View,
    name: str,
    vertices: Sequence[Value],
    edges: Sequence[Edge],
    marks: dict[Value, Ink],
    rows: dict[str, Row],
) -> Canvas:
    canvas, x = Canvas(), 0
    foci = (place for place, vertex in enumerate(vertices) if marks.get(vertex) is Ink.CURRENT)
    places = around(foci, len(vertices), max(3, view.height - 2))
    own = [(view.label(vertex), marks.get(vertex, Ink.PLAIN)) for vertex in vertices]
    for title, cells in (*rows.items(), (name, own)):
        width = max(len(cells[place][0]) for place in places if place is not None)
        canvas.put(x + 1, 0, title, Ink.NAME)
        for y, place in enumerate(places, 1):
            canvas.cell(x, y, *(("⋮", Ink.FAINT) if place is None else cells[place]), width)
        end, x = x + width + 2, x + max(width, len(title)) + 2
    by_start = defaultdict(list)
    for edge in edges:
        by_start[edge.start].append(edge)
    for y, place in enumerate(places, 1):
        leaving = [] if place is None else by_start[vertices[place]][:_MOST_DRAWN]
        x = canvas.put(end, y, "→" * bool(leaving), Ink.FAINT)
        for _, other, weight in leaving:
            text = view.label(other) + ("" if weight is None else f":{view.label(weight)}")
            x = canvas.cell(x, y, text, marks.get(other, Ink.PLAIN))
    canvas.focus = (0, 0)
    return canvas
