from collections.abc import Iterator
from itertools import combinations, pairwise, product
from random import Random

from trainer.catalog.inputs import Args, between, each_between, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.networks import distances, edge_list, lattice, weighted_edges

SIZES = (2, 3, 4, 4, 5, 5, 6, 7, 9, 14)
MAX_SIZE = 100
PROPERTIES = {
    "a link takes no time": lambda times, n, k: any(w == 0 for _, _, w in times),
    "a node is out of reach": lambda times, n, k: len(distances(times, k, n)) < n,
    "a route with more links is quicker": lambda times, n, k: any(
        distances(times, k, hops).items() - distances(times, k, n).items() for hops in (1, 2)
    ),
}


def validate(times: list[list[int]], n: int, k: int) -> None:
    between("n", n, 1, 100)
    between("k", k, 1, n)
    sized("times", times, 1, 6_000)
    edge_list("times", times, range(1, n + 1), directed=True, width=3)
    each_between("the delays", (w for _, _, w in times), 0, 100)


def edges() -> Iterator[Args]:
    for w, k in product((0, 1, 100), (1, 2)):
        yield [[1, 2, w]], 2, k
        yield [[1, 2, w], [2, 1, 0]], 2, k
        yield [[1, 2, w]], 3, k


def generate(rng: Random, size: int) -> Args:
    links = weighted_edges(rng, size, rng.randint(size, 4 * size), 0, 100)
    return [[a + 1, b + 1, w] for a, b, w in links], size, rng.randint(1, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Each further hop is an improvement, so a search that revisits nodes does so many times.
    pairs = combinations(range(1, size + 1), 2)
    yield [[a, b, min(100, 2 * (b - a) - 1)] for a, b in pairs][::-1], size, 1
    yield (
        [[a + 1, b + 1, w] for a, b, w in weighted_edges(rng, size, 60 * size, 1, 100)],
        size,
        size,
    )
    yield [[node + 1, node, 100] for node in range(1, size)], size, size
    # A chain whose links come in no order, and then countless routes that all tie.
    nodes = shuffled(rng, range(1, size + 1))
    yield shuffled(rng, ([a, b, 1] for a, b in pairwise(nodes))), size, nodes[0]
    yield [[1, 2, 1], *([a + 2, b + 2, 1] for a, b in lattice(size - 1, 2)), [1, 3, 1]], size, 1
