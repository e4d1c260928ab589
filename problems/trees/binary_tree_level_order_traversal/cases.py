from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import any_tree, has_lone_child, tree_within
from trainer.catalog.inputs.trees import Tree, arranged, balanced, chain, every_tree, values

SIZES = (*range(2, 14), 22, 50)
MAX_SIZE = 2_000
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "a node has just one child": has_lone_child,
    "a value is 0": lambda root: 0 in root,
    "a value repeats": lambda root: len(set(values(root))) < len(values(root)),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 2_000), -1_000, 1_000)


def edges() -> Iterator[Args]:
    for count in range(5):
        for root in every_tree(range(count)):
            yield (root,)


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -1_000, 1_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # A walk from the root for each level is quadratic on a chain, and is still a fair answer.
    inorder = uniform(rng, size, -1_000, 1_000)
    yield (balanced(inorder),)
    for left in (True, False):
        yield (chain(inorder[: size * 3 // 5], left=left),)
    some = inorder[:300]

    # Two long arms wander side by side, so that numbering the places of a level overflows.
    def root_of(low: int, high: int) -> int:
        return high // 2 if high - low == len(some) else rng.choice([low, high - 1])

    yield (arranged(some, root_of),)
