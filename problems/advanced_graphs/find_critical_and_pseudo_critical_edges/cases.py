from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import Edges, component_count, random_edges, tree_edges
from trainer.catalog.inputs.networks import edge_list

SIZES = (4, 4, 4, 5, 5, 5, 6, 6, 7, 9)
MAX_SIZE = 100
PROPERTIES = {
    "two edges have the same weight": lambda n, links: len({w for *_, w in links}) < len(links),
    "the edges are not in order of weight": lambda n, links: (
        links != sorted(links, key=lambda link: link[2])
    ),
    "removing some edge disconnects the graph": lambda n, links: any(
        component_count(n, links[:i] + links[i + 1 :]) > 1 for i in range(len(links))
    ),
}


def validate(n: int, edges: list[list[int]]) -> None:
    between("n", n, 2, 100)
    sized("edges", edges, 1, 200)
    edge_list("edges", edges, range(n), width=3)
    require(all(a < b for a, b, _ in edges), "each edge must name its smaller node first")
    each_between("the weights", (weight for *_, weight in edges), 1, 1_000)
    require(component_count(n, edges) == 1, "the graph must be connected")


def objection(args: Args, expected: list[list[int]], got: list[list[int]]) -> str | None:
    if len(got) != 2:
        return "The answer must be two lists: the critical edges, then the pseudo-critical ones."
    for kind, wanted, found in zip(("critical", "pseudo-critical"), expected, got):
        if missing := set(wanted) - set(found):
            return f"Edge {min(missing)} is {kind}, but is not in that list."
        if extra := set(found) - set(wanted):
            return f"Edge {min(extra)} is listed as {kind}, but is not."
        if len(found) != len(wanted):
            return f"An edge is listed twice as {kind}."
    return None


def connected(rng: Random, n: int, count: int, weights: range) -> Edges:
    drawn = tree_edges(rng, n) + random_edges(rng, n, count)
    pairs = list(dict.fromkeys((min(pair), max(pair)) for pair in drawn))[:count]
    return shuffled(rng, ([a, b, rng.choice(weights)] for a, b in pairs))


def edges() -> Iterator[Args]:
    yield 2, [[0, 1, 1]]
    yield 2, [[0, 1, 1_000]]
    for weights in product((1, 2, 1_000), repeat=3):
        yield 3, [[a, b, w] for (a, b), w in zip(combinations(range(3), 2), weights)]
    # Two rings, and one edge between them that is lighter, as heavy or heavier.
    rings = [[a + first, b + first, 2] for first in (0, 3) for a, b in combinations(range(3), 2)]
    for weight in (1, 2, 3):
        yield 6, [*rings, [2, 3, weight]]


def generate(rng: Random, size: int) -> Args:
    weights = rng.choice([*(range(1, end) for end in (2, 3, 3, 4, 4, 6, 20)), range(998, 1_001)])
    return size, connected(rng, size, rng.randint(size, 2 * size), weights)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, connected(rng, size, 2 * size, range(1, 9))
    yield size, connected(rng, size, size + size // 5, range(1_000, 1_001))
    few = size // 5 + 2
    yield few, connected(rng, few, 2 * size, range(1, 1_001))
    yield size, [[node - 1, node, 1_000 - node] for node in range(1, size)]
