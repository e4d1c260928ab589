from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import any_tree, small_trees, tree_within, zigzag
from trainer.catalog.inputs.trees import Tree, balanced, chain, values

SIZES = (*range(1, 13), 20, 45)
MAX_SIZE = 10_000
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "a value is negative": lambda root: any(value < 0 for value in values(root)),
    "a value is 0": lambda root: 0 in root,
    "a value has several digits": lambda root: any(abs(value) > 9 for value in values(root)),
    "a value repeats": lambda root: len(set(values(root))) < len(values(root)),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 10_000), -1_000, 1_000)


def edges() -> Iterator[Args]:
    for root in (*small_trees((0, -1), 3, 0), *small_trees((-1_000, 1_000), 2)):
        yield (root,)
    # Every value occurs, so that none can stand for a missing child.
    yield (balanced(range(-1_000, 1_001)),)
    yield (zigzag(range(70)),)


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -1_000, 1_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Passing a growing string down is quadratic on a chain, and is still a fair answer.
    inorder = uniform(rng, size, -1_000, 1_000)
    yield (balanced(inorder),)
    for left in (True, False):
        yield (chain(inorder[: size // 4], left=left),)
