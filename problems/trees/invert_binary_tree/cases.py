from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import (
    any_tree,
    extreme_trees,
    has_lone_child,
    height,
    tree_within,
    zigzag,
)
from trainer.catalog.inputs.trees import Tree, every_tree

SIZES = (*range(2, 13), 20, 40)
MAX_SIZE = 100
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "a node has just one child": has_lone_child,
    "the tree has more than two levels": lambda root: height(root) > 2,
}


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 100), -100, 100)


def edges() -> Iterator[Args]:
    for count in range(5):
        for root in every_tree(range(count)):
            yield (root,)


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -100, 100),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = uniform(rng, size, -100, 100)
    for root in (*extreme_trees(inorder), zigzag(inorder)):
        yield (root,)
