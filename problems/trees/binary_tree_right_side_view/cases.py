from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.tree_cases import any_tree, extreme_trees, tree_within, zigzag
from trainer.catalog.inputs.trees import Tree, arranged, children, every_tree

SIZES = (*range(3, 14), 20, 40)
MAX_SIZE = 100
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "a node has only a left child": lambda root: any(
        left is not None and right is None for left, right in children(root).values()
    ),
    "a value is 0": lambda root: 0 in root,
}


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 100), -100, 100)


def edges() -> Iterator[Args]:
    for count in range(6):
        for root in every_tree(range(count)):
            yield (root,)


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -100, 100),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = rng.sample(range(-100, 101), size)
    for root in (*extreme_trees(inorder), zigzag(inorder)):
        yield (root,)

    # Two long arms wander side by side, so that numbering the places of a level overflows.
    def root_of(low: int, high: int) -> int:
        return high // 2 if high - low == len(inorder) else rng.choice([low, high - 1])

    yield (arranged(inorder, root_of),)
