from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, require
from trainer.catalog.inputs.graphs import component_count, tree_edges
from trainer.catalog.inputs.networks import edge_list, every_graph

SIZES = (4, 5, 5, 6, 7, 8, 9, 11, 16, 35)
MAX_SIZE = 20_000
PROPERTIES = {
    "there is one node": lambda n, links: n == 1,
    "there are two nodes": lambda n, links: n == 2,
    "the tree branches": lambda n, links: (
        max(Counter(end for link in links for end in link).values(), default=0) > 2
    ),
}


def validate(n: int, edges: list[list[int]]) -> None:
    between("n", n, 1, 20_000)
    require(len(edges) == n - 1, "edges must have n - 1 items")
    edge_list("edges", edges, range(n))
    require(component_count(n, edges) == 1, "the edges must link all the nodes")


def edges() -> Iterator[Args]:
    for n in range(1, 5):
        for links in every_graph(n):
            if len(links) == n - 1 and component_count(n, links) == 1:
                yield n, links


def generate(rng: Random, size: int) -> Args:
    return size, tree_edges(rng, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, [[node, node + 1] for node in range(size - 1)]
    yield size // 2, tree_edges(rng, size // 2, size)
    yield size // 2, [[node, 0] for node in range(1, size // 2)]
