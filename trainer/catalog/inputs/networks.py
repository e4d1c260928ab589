"""This module adds to `graphs`: checks of edge lists, all small graphs, cycles and weights."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, compress, permutations, product
from random import Random

from trainer.catalog.inputs import Args, each_between, require
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import Edges, acyclic_edges, random_edges

ALIKE = (0, 1, 2, 10, 11, 12, 21)
"""Different pairs of these read the same when their digits are joined."""


def edge_list(
    name: str,
    edges: Edges,
    nodes: range,
    *,
    directed: bool = False,
    loops: bool = False,
    width: int = 2,
) -> None:
    """Requires edges of `width` values, of which the first two are the ends, and no repeats."""
    require(all(len(edge) == width for edge in edges), f"each item of {name} needs {width} values")
    ends = [(edge[0], edge[1]) for edge in edges]
    each_between(f"the ends in {name}", (end for pair in ends for end in pair), nodes[0], nodes[-1])
    require(loops or all(a != b for a, b in ends), f"the two ends of an item of {name} must differ")
    pairs = set(ends) if directed else {(a, b) if a < b else (b, a) for a, b in ends}
    require(len(pairs) == len(edges), f"no pair may occur twice in {name}")


def every_graph(n: int, *, directed: bool = False) -> Iterator[Edges]:
    pairs = list((permutations if directed else combinations)(range(n), 2))
    for kept in product((False, True), repeat=len(pairs)):
        yield [list(pair) for pair in compress(pairs, kept)]


def has_cycle(edges: Edges) -> bool:
    """Tells whether there is a cycle, taking the edges as directed."""
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for edge in edges:
        sorter.add(edge[0], edge[1])
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def nearly_acyclic(rng: Random, n: int, *, loops: bool) -> Edges:
    """Draws a directed graph. About half the time it has one cycle, often off to one side."""
    edges = acyclic_edges(rng, n, rng.randint(0, 2 * n))
    shortest = 1 if loops else 2
    if n >= shortest and rng.random() < 0.45:
        ring = rng.sample(range(n), rng.randint(shortest, rng.choice([min(n, 3), n])))
        edges = edges[: rng.choice([0, n // 2, 2 * n])]
        edges += [[a, b] for a, b in zip(ring, ring[1:] + ring[:1]) if [a, b] not in edges]
    return shuffled(rng, edges)


def lattice(n: int, width: int) -> Edges:
    """Makes layers of `width` nodes, each linked to all of the next: few edges, countless paths."""
    starts = ((node, (node // width + 1) * width) for node in range(n))
    return [[node, to] for node, first in starts for to in range(first, min(n, first + width))]


def weighted_edges(rng: Random, n: int, count: int, low: int, high: int) -> Edges:
    """Draws directed edges, cheap and dear, so that a detour often beats a direct edge."""
    tops = rng.choice([(low + 3,), (low + 2, low + 20), (low + 5, high), (high,)])
    edges = random_edges(rng, n, count, directed=True)
    return [[a, b, rng.randint(low, rng.choice(tops))] for a, b in edges]


def distances(edges: Sequence[Sequence[int]], source: int, hops: int) -> dict[int, int]:
    """Returns the least total weight to each node within `hops` directed edges of the source."""
    best = {source: 0}
    for _ in range(hops):
        before = dict(best)
        for a, b, weight in edges:
            if a in before and (b not in best or before[a] + weight < best[b]):
                best[b] = before[a] + weight
        if best == before:
            break
    return best


def course_rules(rng: Random, size: int, *, loops: bool) -> Args:
    """Draws a number of courses, and rules on which needs which."""
    rules = nearly_acyclic(rng, size, loops=loops)
    if size <= len(ALIKE) and rng.random() < 0.2:
        label = rng.sample(ALIKE, size)
        return max(label) + 1, [[label[a], label[b]] for a, b in rules]
    return size, rules


def hard_rules(n: int) -> Iterator[Edges]:
    """Makes countless paths, a long chain, a long cycle, and a hub that many edges pass through."""
    yield lattice(n, 2)
    chain = [[node, node + 1] for node in range(n - 1)]
    yield chain
    yield [*chain, [n - 1, 0]]
    hub = n // 6
    yield [[max(hub, other), min(hub, other)] for other in range(2 * hub + 1) if other != hub]
