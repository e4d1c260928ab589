from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, sized
from trainer.catalog.inputs.graphs import acyclic_edges
from trainer.catalog.inputs.networks import (
    course_rules,
    edge_list,
    every_graph,
    hard_rules,
    has_cycle,
    lattice,
)

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 30)
MAX_SIZE = 2_000
PROPERTIES = {
    "the rules form a cycle": lambda n, rules: has_cycle(rules),
    "a course needs itself": lambda n, rules: any(a == b for a, b in rules),
    "a course needs several others": lambda n, rules: len({a for a, _ in rules}) < len(rules),
    "a course is in no rule": lambda n, rules: len({c for rule in rules for c in rule}) < n,
}


def validate(numCourses: int, prerequisites: list[list[int]]) -> None:
    between("numCourses", numCourses, 1, 2_000)
    sized("prerequisites", prerequisites, 0, 5_000)
    edge_list("prerequisites", prerequisites, range(numCourses), directed=True, loops=True)


def edges() -> Iterator[Args]:
    for n in (1, 2, 3):
        yield from ((n, rules) for rules in every_graph(n, directed=True))
    yield 1, [[0, 0]]
    yield 3, [[1, 0], [2, 2]]


def generate(rng: Random, size: int) -> Args:
    return course_rules(rng, size, loops=True)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from ((size, rules) for rules in hard_rules(size))
    yield size, [*lattice(size - 2, 2), [size - 2, size - 1], [size - 1, size - 2]]
    yield size, acyclic_edges(rng, size, size * 5 // 2)
