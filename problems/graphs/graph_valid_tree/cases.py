from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import component_count, random_edges, tree_edges
from trainer.catalog.inputs.networks import edge_list, every_graph

SIZES = (4, 5, 5, 6, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 2_000
PROPERTIES = {
    "the graph is not connected": lambda n, links: component_count(n, links) > 1,
    "the graph has a cycle": lambda n, links: len(links) > n - component_count(n, links),
    "there are no edges": lambda n, links: not links,
}


def validate(n: int, edges: list[list[int]]) -> None:
    between("n", n, 1, 2_000)
    sized("edges", edges, 0, 5_000)
    edge_list("edges", edges, range(n))


def edges() -> Iterator[Args]:
    for n in range(1, 5):
        yield from ((n, links) for links in every_graph(n))


def generate(rng: Random, size: int) -> Args:
    links = tree_edges(rng, size)
    dropped, added = rng.choice([(0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (1, 1), (2, 2)])
    extra = [
        e for e in random_edges(rng, size, size + 2) if e not in links and e[::-1] not in links
    ]
    return size, shuffled(rng, links[dropped:] + extra[:added])


def worst(rng: Random, size: int) -> Iterator[Args]:
    path = [[node, node + 1] for node in range(size - 1)]
    yield size, path
    yield size, [*path[:-1], [0, size - 2]]
    yield size, tree_edges(rng, size)
    yield size, random_edges(rng, size, size * 5 // 2)
