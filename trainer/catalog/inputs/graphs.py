"""This module generates graphs as unordered lists of edges between the nodes 0 to n - 1."""

from collections.abc import Sequence
from random import Random

from trainer.catalog.inputs.arrays import shuffled

Edges = list[list[int]]


def tree_edges(rng: Random, n: int, reach: int | None = None) -> Edges:
    """Draws a tree with shuffled labels. Each node hangs from one of the `reach` before it."""
    reach = reach or rng.choice([1, 2, n, n])
    label = shuffled(rng, range(n))
    pairs = (
        (label[node], label[rng.randrange(max(0, node - reach), node)]) for node in range(1, n)
    )
    return shuffled(rng, (shuffled(rng, pair) for pair in pairs))


def random_edges(rng: Random, n: int, count: int, *, directed: bool = False) -> Edges:
    """Draws up to `count` edges, with no loop and no repeat."""
    count = min(count, n * (n - 1) // (1 if directed else 2))
    found: dict[tuple[int, ...], list[int]] = {}
    while len(found) < count:
        edge = rng.sample(range(n), 2)
        found[tuple(edge if directed else sorted(edge))] = edge
    return list(found.values())


def acyclic_edges(rng: Random, n: int, count: int) -> Edges:
    """Draws directed edges that all agree with one hidden order."""
    label = shuffled(rng, range(n))
    return [[label[min(edge)], label[max(edge)]] for edge in random_edges(rng, n, count)]


def component_count(n: int, edges: Sequence[Sequence[int]]) -> int:
    """Counts the connected components, taking the edges as undirected."""
    parent = list(range(n))

    def root(node: int) -> int:
        while parent[node] != node:
            parent[node] = parent[parent[node]]
            node = parent[node]
        return node

    for edge in edges:
        parent[root(edge[0])] = root(edge[1])
    return sum(node == above for node, above in enumerate(parent))
