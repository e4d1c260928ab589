from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between
from trainer.catalog.inputs.graphs import acyclic_edges
from trainer.catalog.inputs.networks import (
    course_rules,
    edge_list,
    every_graph,
    hard_rules,
    has_cycle,
)

SIZES = (3, 4, 4, 5, 5, 6, 7, 9, 14, 30)
MAX_SIZE = 2_000
PROPERTIES = {
    "the rules form a cycle": lambda n, rules: has_cycle(rules),
    "a course needs several others": lambda n, rules: len({a for a, _ in rules}) < len(rules),
    "a course is in no rule": lambda n, rules: len({c for rule in rules for c in rule}) < n,
}


def validate(numCourses: int, prerequisites: list[list[int]]) -> None:
    between("numCourses", numCourses, 1, 2_000)
    edge_list("prerequisites", prerequisites, range(numCourses), directed=True)


def objection(args: Args, expected: list[int], got: list[int]) -> str | None:
    n, rules = args
    if not expected:
        return "The rules form a cycle, so the answer is an empty list." if got else None
    if not got:
        return "There is an order that keeps every rule."
    if sorted(got) != list(range(n)):
        return f"The order must hold each course from 0 to {n - 1} exactly once."
    place = {course: index for index, course in enumerate(got)}
    for course, needed in rules:
        if place[course] < place[needed]:
            return f"Course {course} comes before course {needed}, which it needs."
    return None


def edges() -> Iterator[Args]:
    for n in (1, 2, 3):
        yield from ((n, rules) for rules in every_graph(n, directed=True))


def generate(rng: Random, size: int) -> Args:
    return course_rules(rng, size, loops=False)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from ((size, rules) for rules in hard_rules(size))
    yield size, acyclic_edges(rng, size, size * 4)
