from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import search_tree_within
from trainer.catalog.inputs.trees import (
    Tree,
    balanced,
    chain,
    every_tree,
    inorder_of,
    random_tree,
    values,
)

SIZES = (*range(2, 13), 20, 45)
MAX_SIZE = 10_000
# Nested generators, and a new walk below each node, are fair answers that are quadratic in depth.
DEEPEST = 1_200
PROPERTIES = {
    "the answer is 0": lambda root, k: k == 1 and 0 in root,
    "the answer is on the root's right": lambda root, k: inorder_of(root)[k - 1] > root[0],
    "the answer is on the root's left": lambda root, k: inorder_of(root)[k - 1] < root[0],
}


def validate(root: Tree, k: int) -> None:
    search_tree_within("root", root, (1, 10_000), 0, 10_000)
    between("k", k, 1, len(values(root)))


def edges() -> Iterator[Args]:
    for count in range(1, 5):
        yield from product(every_tree(range(count)), range(1, count + 1))
    yield [10_000, 0], 2


def generate(rng: Random, size: int) -> Args:
    return random_tree(rng, sorted(distinct_integers(rng, size, 0, 10_000))), rng.randint(1, size)


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = sorted(rng.sample(range(10_001), size))
    yield balanced(inorder), size
    yield random_tree(rng, inorder[: size // 2]), size // 3
    deep = inorder[:DEEPEST]
    yield chain(deep, left=True), 1
    yield chain(deep, left=False), len(deep)
