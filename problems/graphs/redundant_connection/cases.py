from collections.abc import Iterator
from itertools import permutations
from random import Random

from trainer.catalog.inputs import Args, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import component_count, random_edges, tree_edges
from trainer.catalog.inputs.networks import edge_list

SIZES = (4, 5, 5, 6, 6, 7, 8, 10, 14, 30)
MAX_SIZE = 1_000
PROPERTIES = {
    "the last edge is not on the cycle": lambda links: (
        component_count(len(links) + 1, links[:-1]) > 2
    ),
    "there are more than three edges": lambda links: len(links) > 3,
}


def validate(edges: list[list[int]]) -> None:
    sized("edges", edges, 3, 1_000)
    edge_list("edges", edges, range(1, len(edges) + 1))
    require(all(a < b for a, b in edges), "each edge must name its smaller end first")
    # Node 0 is unused, and makes a component of its own.
    require(component_count(len(edges) + 1, edges) == 2, "the graph must be in one piece")


def edges() -> Iterator[Args]:
    for order in permutations([[1, 2], [1, 3], [2, 3]]):
        yield (list(order),)
    for order in permutations([[1, 2], [2, 3], [2, 4], [3, 4]]):
        yield (list(order),)


def generate(rng: Random, size: int) -> Args:
    links = [sorted(link) for link in tree_edges(rng, size)]
    spare = [sorted(link) for link in random_edges(rng, size, size) if sorted(link) not in links]
    return (shuffled(rng, ([a + 1, b + 1] for a, b in [*links, spare[0]])),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    path = [[node, node + 1] for node in range(1, size)]
    yield ([*path, [1, size]],)
    yield ([[1, 3], *path],)
    yield (shuffled(rng, [*path, [1, size // 2]]),)
    yield generate(rng, size)
