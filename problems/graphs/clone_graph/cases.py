from collections.abc import Iterator
from itertools import combinations
from random import Random

from trainer.catalog.inputs import Args, between, require
from trainer.catalog.inputs.graphs import Edges, component_count, random_edges, tree_edges
from trainer.catalog.inputs.networks import every_graph

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 25)
MAX_SIZE = 100
PROPERTIES = {
    "the graph is empty": lambda rows: not rows,
    "the graph has one node": lambda rows: len(rows) == 1,
    "the graph has a cycle": lambda rows: sum(map(len, rows)) >= 2 * len(rows) > 0,
}


def validate(node: list[list[int]]) -> None:
    between("the number of nodes", len(node), 0, 100)
    links = [[a, b - 1] for a, row in enumerate(node) for b in row]
    pairs = {(a, b) for a, b in links}
    require(len(pairs) == len(links), "no link may be repeated")
    require(all(a != b for a, b in pairs), "no node may be linked to itself")
    require(all((b, a) in pairs for a, b in pairs), "each link must be listed at both its ends")
    require(component_count(len(node), links) <= 1, "the graph must be connected")


def as_rows(n: int, links: Edges) -> Args:
    rows: list[list[int]] = [[] for _ in range(n)]
    for a, b in links:
        if b + 1 not in rows[a]:
            rows[a].append(b + 1)
            rows[b].append(a + 1)
    return (rows,)


def edges() -> Iterator[Args]:
    for n in range(5):
        yield from (as_rows(n, links) for links in every_graph(n) if component_count(n, links) <= 1)


def generate(rng: Random, size: int) -> Args:
    return as_rows(size, tree_edges(rng, size) + random_edges(rng, size, rng.randint(0, size)))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield as_rows(size, [list(pair) for pair in combinations(range(size), 2)])
    yield as_rows(size, [[i, (i + 1) % size] for i in range(size)])
    yield as_rows(size, tree_edges(rng, size, 1))
