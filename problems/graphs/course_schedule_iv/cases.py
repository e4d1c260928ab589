from collections.abc import Iterator
from itertools import combinations, pairwise, permutations
from random import Random

from trainer.catalog.inputs import Args, between, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import Edges, acyclic_edges
from trainer.catalog.inputs.networks import ALIKE, edge_list, every_graph, has_cycle, lattice

SIZES = (4, 4, 4, 5, 5, 5, 6, 6, 7, 9)
MAX_SIZE = 100
PROPERTIES = {
    "a course needs several others": lambda n, rules, _: len({b for _, b in rules}) < len(rules),
    "two rules form a chain": lambda n, rules, _: bool(
        {a for a, _ in rules} & {b for _, b in rules}
    ),
    "a course is in no rule": lambda n, rules, _: len({c for rule in rules for c in rule}) < n,
}


def validate(numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]) -> None:
    between("numCourses", numCourses, 2, 100)
    edge_list("prerequisites", prerequisites, range(numCourses), directed=True)
    require(not has_cycle(prerequisites), "the rules may form no cycle")
    sized("queries", queries, 1, 10_000)
    different = list(map(list, dict.fromkeys(map(tuple, queries))))
    edge_list("queries", different, range(numCourses), directed=True)


def every_query(n: int) -> Edges:
    return list(map(list, permutations(range(n), 2)))


def edges() -> Iterator[Args]:
    for n in (2, 3):
        for rules in every_graph(n, directed=True):
            if not has_cycle(rules):
                yield n, rules, every_query(n)
    for a, b, c, d in permutations(range(4)):
        yield 4, [[b, c], [a, b], [c, d]], [[a, d], [d, a]]


def generate(rng: Random, size: int) -> Args:
    rules = acyclic_edges(rng, size, rng.randint(size - 2, 2 * size))
    if rng.random() < 0.25:
        rules = shuffled(rng, map(list, pairwise(shuffled(rng, range(size)))))
    queries = rng.choice([every_query(size), rng.choices(every_query(size), k=size)])
    label = rng.sample(ALIKE, size) if size <= len(ALIKE) and rng.random() < 0.15 else range(size)
    rules, queries = ([[label[a], label[b]] for a, b in pairs] for pairs in (rules, queries))
    return max(label) + 1, rules, queries


def worst(rng: Random, size: int) -> Iterator[Args]:
    queries = every_query(size)
    yield size, lattice(size - 1, 2), rng.choices(queries, k=size * size)
    order = shuffled(rng, range(size))
    yield size, shuffled(rng, map(list, pairwise(order))), queries
    yield size, shuffled(rng, map(list, combinations(order, 2))), rng.choices(queries, k=20 * size)
    yield size, acyclic_edges(rng, size, 2 * size), rng.choices(queries, k=20 * size)
