from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from trainer.catalog.inputs import Args, between, sized
from trainer.catalog.inputs.arrays import shuffled
from trainer.catalog.inputs.graphs import Edges, acyclic_edges
from trainer.catalog.inputs.networks import edge_list, has_cycle, lattice, nearly_acyclic

SIZES = (3, 3, 3, 4, 4, 4, 5, 6, 8, 13)
MAX_SIZE = 400
PROPERTIES = {
    "the row conditions form a cycle": lambda k, rows, cols: has_cycle(rows),
    "the column conditions form a cycle": lambda k, rows, cols: has_cycle(cols),
    "a condition is repeated": lambda k, *lists: any(
        len(set(map(tuple, pairs))) < len(pairs) for pairs in lists
    ),
    "a list leaves some number out": lambda k, *lists: any(
        len({number for pair in pairs for number in pair}) < k for pairs in lists
    ),
}


def validate(k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> None:
    between("k", k, 2, 400)
    for name, pairs in (("rowConditions", rowConditions), ("colConditions", colConditions)):
        sized(name, pairs, 1, 10_000)
        different = list(map(list, dict.fromkeys(map(tuple, pairs))))
        edge_list(name, different, range(1, k + 1), directed=True)


def objection(args: Args, expected: list[list[int]], got: list[list[int]]) -> str | None:
    k, rows, cols = args
    if not expected:
        return "No matrix meets the conditions, so the answer is an empty list." if got else None
    if not got:
        return "There is a matrix that meets every condition."
    if len(got) != k or any(len(row) != k for row in got):
        return f"The matrix must have {k} rows and {k} columns."
    filled = [(cell, (r, c)) for r, row in enumerate(got) for c, cell in enumerate(row) if cell]
    if sorted(cell for cell, _ in filled) != list(range(1, k + 1)):
        return f"The matrix must hold each number from 1 to {k} exactly once, and otherwise 0."
    place = dict(filled)
    for axis, (pairs, side) in enumerate(((rows, "above"), (cols, "to the left of"))):
        for a, b in pairs:
            if place[a][axis] >= place[b][axis]:
                return f"{a} must be {side} {b}."
    return None


def from_one(pairs: Edges) -> Edges:
    return [[a + 1, b + 1] for a, b in pairs]


def conditions(rng: Random, k: int) -> Edges:
    pairs = nearly_acyclic(rng, k, loops=False) if rng.random() < 0.4 else []
    pairs = pairs or acyclic_edges(rng, k, rng.randint(1, 2 * k))
    return from_one(shuffled(rng, pairs + rng.choices(pairs, k=rng.choice([0, 0, 1, 2]))))


def edges() -> Iterator[Args]:
    lists = ([[1, 2]], [[2, 1]], [[2, 1], [2, 1]], [[1, 2], [2, 1]])
    yield from product((2, 3), lists, lists)


def generate(rng: Random, size: int) -> Args:
    return size, conditions(rng, size), conditions(rng, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    rows, cols = (from_one(acyclic_edges(rng, size, 25 * size)) for _ in range(2))
    yield size, rows, cols
    chain = list(map(list, pairwise(range(size, 0, -1))))
    yield size, from_one(lattice(size, 2)), chain
    yield size, [[size, 1]] * (5 * size), [*chain, [1, size]]
