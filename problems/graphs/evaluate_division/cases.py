from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, product
from math import isclose
from random import Random

from trainer.catalog.inputs import DIGITS, LOWERCASE, Args, each_between, made_of, require, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import random_edges, tree_edges
from trainer.catalog.inputs.networks import lattice

SIZES = (3, 3, 4, 4, 4, 5, 5, 6, 7, 10)
MAX_SIZE = 20
SMALLEST = 1e-5
RATIOS = tuple(map(Fraction, ("0.1", "0.25", "0.5", "1", "1.5", "2", "2.5", "3", "4", "7", "20")))
ALIKE = ("a", "b", "ab", "ba", "aa", "aba", "1", "11", "01", "a1", "zzzz9")
"""Different pairs of these read the same when they are joined."""
PROPERTIES = {
    "a query divides a variable by itself": lambda pairs, values, queries: any(
        c == d for c, d in queries
    ),
    "a query has a variable that is in no equation": lambda pairs, values, queries: bool(
        names_in(queries) - names_in(pairs)
    ),
    "a name has several characters": lambda pairs, values, queries: any(
        len(name) > 1 for name in names_in(pairs + queries)
    ),
}


def names_in(pairs: list[list[str]]) -> set[str]:
    return {name for pair in pairs for name in pair}


def validate(equations: list[list[str]], values: list[float], queries: list[list[str]]) -> None:
    sized("equations", equations, 1, 20)
    sized("queries", queries, 1, 20)
    require(len(values) == len(equations), "each equation needs one value")
    each_between("values", values, SMALLEST, 20)
    require(all(len(pair) == 2 for pair in equations + queries), "each pair needs 2 names")
    for name in names_in(equations + queries):
        sized("a name", name, 1, 5)
        made_of("a name", name, LOWERCASE + DIGITS)
    # Each variable is a multiple of its group's unit. Only rounding is forgiven, so that every
    # route between two variables gives the same answer.
    known = {name: (name, 1.0) for name in names_in(equations)}
    for (a, b), value in zip(equations, values):
        (unit_a, times_a), (unit_b, times_b) = known[a], known[b]
        scale = value * times_b / times_a
        if unit_a == unit_b:
            require(isclose(scale, 1, rel_tol=1e-13), "the equations may not contradict each other")
        else:
            known |= {
                name: (unit_b, times * scale)
                for name, (unit, times) in known.items()
                if unit == unit_a
            }


def edges() -> Iterator[Args]:
    for query in product("abx", repeat=2):
        yield [["a", "b"]], [4.0], [list(query)]
    queries = list(map(list, product("abcd", repeat=2)))
    yield [["a", "a"]], [1.0], queries[:2]
    yield [["a", "b"], ["b", "a"], ["a", "b"]], [2.0, 0.5, 2.0], queries[:6]
    yield [["a", "b"], ["b", "c"]], [SMALLEST, SMALLEST], [["a", "c"], ["c", "a"]]
    for bridge in product("ab", "cd"):
        yield [["a", "b"], ["c", "d"], list(bridge)], [2.0, 3.0, 5.0], queries


def generate(rng: Random, size: int) -> Args:
    names = rng.sample(rng.choice([ALIKE, tuple(LOWERCASE[: size + 1])]), size + 1)
    links = tree_edges(rng, size)
    worth = {0: Fraction(1)}
    while len(worth) < size:
        for a, b in links:
            if a in worth and b not in worth:
                worth[b] = worth[a] / rng.choice(RATIOS)
            elif b in worth and a not in worth:
                worth[a] = worth[b] * rng.choice(RATIOS)
    links = links[rng.choice([0, 0, 1, size // 3]) :]
    links += random_edges(rng, size, rng.choice([0, 0, 1, 3]))
    links = shuffled(rng, ([a, b] for a, b in links if SMALLEST < worth[a] / worth[b] <= 20))
    asked = names[: size + (rng.random() < 0.3)]
    return (
        [[names[a], names[b]] for a, b in links],
        [float(worth[a] / worth[b]) for a, b in links],
        [rng.choices(asked, k=2) for _ in range(rng.randint(1, 2 * size))],
    )


def worst(rng: Random, size: int) -> Iterator[Args]:
    names = shuffled(rng, (f"v{number}" for number in range(2 * size)))
    chain = shuffled(rng, map(list, pairwise(names[: size + 1])))
    ends = [[names[0], names[size]], [names[size], names[0]]]
    queries = ends + [rng.sample(names[: size + 1], 2) for _ in range(size - 2)]
    # Powers of two multiply exactly, so that rounding cannot build up along a long chain.
    yield chain, [rng.choice([0.5, 2.0, 4.0]) for _ in chain], queries
    yield chain, [16.0] * size, queries
    links = lattice(size, 2)[:size]
    yield [[names[a], names[b]] for a, b in links], [2.0 ** (a - b) for a, b in links], queries
    apart = [names[place : place + 2] for place in range(0, 2 * size, 2)]
    yield apart, [20.0] * size, [apart[-1][::-1], *queries[1:]]
