from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import INT_MAX, INT_MIN, Args
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import small_trees, tree_within, zigzag
from trainer.catalog.inputs.trees import (
    Tree,
    balanced,
    chain,
    children,
    every_tree,
    random_tree,
    values,
)

SIZES = (*range(2, 13), 18, 35)
COUNT = 360
MAX_SIZE = 10_000
# Nested generators, and a new walk below each node, are fair answers that are quadratic in depth.
DEEPEST = 1_200
PROPERTIES = {
    "a value repeats": lambda root: len(set(values(root))) < len(values(root)),
    "a value is 0": lambda root: 0 in root,
    "a value is at a limit of 32 bits": lambda root: INT_MIN in root or INT_MAX in root,
    "each node fits its own parent": lambda root: all(
        (left is None or root[left] < root[node]) and (right is None or root[node] < root[right])
        for node, (left, right) in children(root).items()
    ),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (1, 10_000), INT_MIN, INT_MAX)


def edges() -> Iterator[Args]:
    for root in (*small_trees((INT_MIN, 0, INT_MAX), 2), *every_tree((INT_MIN, 0, INT_MAX))):
        yield (root,)
    for inorder in ((0, -1, 1), (-1, 1, 0), (0, 0, 1), (-1, 0, 0)):
        for root in every_tree(inorder):
            yield (root,)
    # The deepest node fits every node above it but the root.
    for depth, value in product((5, 20, 150), (-1, 0, 1)):
        below = [item for i in range(depth, 1, -1) for item in (i, None)]
        yield ([0, None, depth + 1, *below, value],)
        yield ([0, -depth - 1, None, None, *(item and -item for item in below), -value],)


def generate(rng: Random, size: int) -> Args:
    inorder = sorted(distinct_integers(rng, size, INT_MIN, INT_MAX))
    i = rng.randrange(size - 1)
    match rng.randrange(5):
        case 0 | 1:
            inorder[i], inorder[i + 1] = inorder[i + 1], inorder[i]
        case 2:
            inorder[i] = inorder[i + 1]
    return (random_tree(rng, inorder),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = sorted(rng.sample(range(INT_MIN, INT_MAX), size))
    yield (balanced(inorder),)
    yield (balanced([*inorder[:-1], inorder[-2]]),)
    deep = inorder[:DEEPEST]
    yield (chain(deep, left=True),)
    yield (zigzag(deep),)
    yield (chain([*deep[:-1], deep[0]], left=False),)
