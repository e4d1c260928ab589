from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from trainer.catalog.inputs import Args, between, each_between, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import random_edges
from trainer.catalog.inputs.networks import distances, edge_list, lattice, weighted_edges

SIZES = (3, 4, 5, 5, 6, 6, 7, 8, 10, 14)
MAX_SIZE = 100
PROPERTIES = {
    "no stop is allowed": lambda n, flights, src, dst, k: k == 0,
    "the cheapest trip of all has too many stops": lambda n, flights, src, dst, k: (
        distances(flights, src, k + 1).get(dst) != distances(flights, src, n).get(dst)
    ),
    "no trip is allowed": lambda n, flights, src, dst, k: dst not in distances(flights, src, k + 1),
}


def validate(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> None:
    between("n", n, 2, 100)
    sized("flights", flights, 0, n * (n - 1) // 2)
    edge_list("flights", flights, range(n), directed=True, width=3)
    each_between("the prices", (price for _, _, price in flights), 1, 10_000)
    each_between("src, dst and k", (src, dst, k), 0, n - 1)
    require(src != dst, "src and dst must differ")


def edges() -> Iterator[Args]:
    for k in (0, 1):
        yield 2, [], 0, 1, k
        yield 2, [[0, 1, 10_000]], 0, 1, k
        yield 2, [[0, 1, 1]], 1, 0, k
        yield 3, [[0, 1, 1], [1, 2, 1], [0, 2, 5]], 0, 2, k


def generate(rng: Random, size: int) -> Args:
    most = size * (size - 1) // 2
    if rng.random() < 0.35:
        flights = weighted_edges(rng, size, rng.randint(size, min(most, 3 * size)), 1, 10_000)
        return size, flights, *rng.sample(range(size), 2), rng.randrange(size)
    # A cheap, long way round, with dear short cuts: the limit on stops decides which to take.
    city = shuffled(rng, range(size))
    prices = {(a, b): rng.randint(1, 4) for a, b in pairwise(city)}
    for a, b in random_edges(rng, size, size, directed=True):
        if len(prices) < most:
            start = min(a, size - 3)
            pair = (city[start], city[start + 2]) if rng.random() < 0.5 else (a, b)
            prices.setdefault(pair, rng.randint(5, 30))
    flights = shuffled(rng, ([a, b, price] for (a, b), price in prices.items()))
    return size, flights, city[0], city[-1], rng.randint(max(0, size // 3 - 1), size - 2)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield size, [[a, b, rng.randint(1, 9)] for a, b in lattice(size - 1, 3)], 0, size - 1, size - 1
    yield (
        size,
        [[a, b, (b - a) ** 2] for a, b in combinations(range(size), 2)],
        0,
        size - 1,
        size // 2,
    )
    for k in (size - 2, size - 3):
        yield size, [[a, a + 1, 10_000] for a in range(size - 1)], 0, size - 1, k
