from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import shuffled, uniform
from trainer.catalog.inputs.tree_cases import (
    any_tree,
    extreme_trees,
    near_tree,
    small_trees,
    tree_within,
)
from trainer.catalog.inputs.trees import Tree, children, values

SIZES = (*range(1, 11), 16, 30)
COUNT = 320
MAX_SIZE = 100
PROPERTIES = {
    "a tree is empty": lambda p, q: not p or not q,
    "the shapes differ": lambda p, q: [v is None for v in p] != [v is None for v in q],
    "the trees hold the same values": lambda p, q: sorted(values(p)) == sorted(values(q)),
}


def validate(p: Tree, q: Tree) -> None:
    tree_within("p", p, (0, 100), -10_000, 10_000)
    tree_within("q", q, (0, 100), -10_000, 10_000)


def edges() -> Iterator[Args]:
    yield from product([*small_trees([0], 3, 0), [1], [0, -1]], repeat=2)
    # 0 and -1 often stand for a missing child, and Python gives -1 and -2 the same hash.
    yield from product(small_trees([-1], 2, 0), small_trees((-1, -2), 2, 0))
    yield [1, 23], [12, 3]
    yield [10_000, -10_000], [10_000, -10_000]
    # Any weighted sum of the values confuses left-then-right with right-then-left.
    yield [1, 2, 3, None, 4, 5], [1, 2, 3, None, 5, 4]


def generate(rng: Random, size: int) -> Args:
    tree = any_tree(rng, size, -10_000, 10_000)
    other = list(tree) if rng.random() < 0.35 else near_tree(rng, tree, -10_000, 10_000)
    if rng.random() < 0.15:  # the same shape and values, but two have changed places
        i, j = rng.choices(list(children(tree)), k=2)
        other = list(tree)
        other[i], other[j] = other[j], other[i]
    return shuffled(rng, (tree, other))


def worst(rng: Random, size: int) -> Iterator[Args]:
    for tree in extreme_trees(uniform(rng, size, 1, 10_000)):
        yield tree, list(tree)
        yield tree, [*tree[:-1], 0]
