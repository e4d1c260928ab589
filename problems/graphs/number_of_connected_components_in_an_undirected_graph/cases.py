from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, sized
from trainer.catalog.inputs.graphs import component_count, random_edges, tree_edges
from trainer.catalog.inputs.networks import edge_list, every_graph

SIZES = (3, 4, 5, 5, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 2_000
PROPERTIES = {
    "a node has no edge": lambda n, links: len({end for link in links for end in link}) < n,
    "the graph has a cycle": lambda n, links: len(links) > n - component_count(n, links),
    "an edge names its larger end first": lambda n, links: any(a > b for a, b in links),
}


def validate(n: int, edges: list[list[int]]) -> None:
    between("n", n, 1, 2_000)
    sized("edges", edges, 0, 5_000)
    edge_list("edges", edges, range(n))


def edges() -> Iterator[Args]:
    for n in range(1, 5):
        yield from ((n, links) for links in every_graph(n))


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.3:
        return size, tree_edges(rng, size)[rng.randint(0, 2) :]
    return size, random_edges(rng, size, rng.randint(1, size + 2))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, random_edges(rng, size, size * 5 // 2)
    yield size, [[node, node + 1] for node in range(size - 1)]
    yield size, random_edges(rng, size, size // 2)
    yield size // 2, tree_edges(rng, size // 2, 1)
