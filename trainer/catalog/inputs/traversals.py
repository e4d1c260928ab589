"""This module is the whole of `cases.py` for the problems that list a tree's values in order."""

from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import (
    any_tree,
    extreme_trees,
    has_lone_child,
    height,
    small_trees,
    tree_within,
    zigzag,
)
from trainer.catalog.inputs.trees import Tree, every_tree, values

SIZES = (*range(2, 13), 20, 40)
MAX_SIZE = 100
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "a node has just one child": has_lone_child,
    "the tree has more than two levels": lambda root: height(root) > 2,
    "a value is 0": lambda root: 0 in root,
    "a value repeats": lambda root: len(set(values(root))) < len(values(root)),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 100), -100, 100)


def edges() -> Iterator[Args]:
    for count in range(5):
        yield from ((root,) for root in every_tree((3, 1, 4, 2)[:count]))
    yield from ((root,) for root in small_trees((-100, 0, 100), 2))


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -100, 100),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = uniform(rng, size, -100, 100)
    for root in (*extreme_trees(inorder), zigzag(inorder)):
        yield (root,)
