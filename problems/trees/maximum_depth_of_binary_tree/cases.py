from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import (
    any_tree,
    extreme_trees,
    has_lone_child,
    small_trees,
    tree_within,
)
from trainer.catalog.inputs.trees import Tree

SIZES = (*range(2, 13), 20, 45)
MAX_SIZE = 10_000
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "a node has just one child": has_lone_child,
    "a value is 0": lambda root: 0 in root,
}


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 10_000), -100, 100)


def edges() -> Iterator[Args]:
    for root in small_trees([0], 4, 0):
        yield (root,)


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -100, 100),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    for root in extreme_trees(uniform(rng, size, -100, 100)):
        yield (root,)
