from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import search_tree_objection, search_tree_within, zigzag
from trainer.catalog.inputs.trees import (
    Tree,
    balanced,
    chain,
    children,
    every_tree,
    random_tree,
    values,
)

SIZES = (*range(4, 15), 20, 30, 45)
MAX_SIZE = 10_000
LIMIT = 100_000
# Copying the tree by inserting each value afresh is a fair answer that is quadratic in depth.
DEEPEST = 1_200
PROPERTIES = {
    "the key is not in the tree": lambda root, key: key not in root,
    "the key is at the root": lambda root, key: root[:1] == [key],
    "the key's node has two children": lambda root, key: key in forks(root),
}


def forks(root: Tree) -> list[int | None]:
    """Returns the values of the nodes that have two children."""
    return [root[node] for node, pair in children(root).items() if None not in pair]


def validate(root: Tree, key: int) -> None:
    search_tree_within("root", root, (0, MAX_SIZE), -LIMIT, LIMIT)
    between("key", key, -LIMIT, LIMIT)


def objection(args: Args, expected: Tree, got: Tree) -> str | None:
    root, key = args
    return search_tree_objection(got, set(values(root)) - {key})


def edges() -> Iterator[Args]:
    for count in range(4):
        yield from product(every_tree(range(count)), range(-1, count + 1))
    yield from product(every_tree((-LIMIT, LIMIT)), (-LIMIT, 0, LIMIT))


def generate(rng: Random, size: int) -> Args:
    absent, *others = distinct_integers(rng, size + 1, -LIMIT, LIMIT)
    root = random_tree(rng, sorted(others))
    forked = forks(root) or root[:1]
    # The highest forks have the deepest sides, where the next value may have a child of its own.
    keys = [absent, rng.choice(others), rng.choice(forked), rng.choice(forked[:3])]
    return root, rng.choices(keys, (1, 2, 2, 4))[0]


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = sorted(rng.sample(range(-LIMIT, LIMIT + 1), size))
    deep = inorder[:DEEPEST]
    yield chain(deep, left=False), deep[-1]
    yield chain(deep, left=True), deep[-1]
    yield zigzag(deep), deep[len(deep) // 2]
    yield balanced(inorder), inorder[size // 2]
