from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import integers, uniform
from trainer.catalog.inputs.tree_cases import any_tree, small_trees, tree_within
from trainer.catalog.inputs.trees import Tree, arranged, balanced, chain, children

SIZES = (*range(3, 15), 22, 40)
MAX_SIZE = 10_000
PROPERTIES = {
    "the root lacks a child": lambda root: None in children(root)[0],
    "some node has two children": lambda root: any(
        None not in pair for pair in children(root).values()
    ),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (1, 10_000), -100, 100)


def _fork_beside_bush(arm: int, stem: int, *, left: bool) -> Tree:
    """Two long arms hang far down one side of the root, and the other side has more nodes."""
    thin = 2 * arm + 1 + stem
    start = 0 if left else thin + 2

    def root_of(low: int, high: int) -> int:
        if high - low == 2 * thin + 2:
            return thin if left else thin + 1
        if start <= low < start + thin and high - low != 2 * arm + 1:
            return low
        return (low + high) // 2

    return arranged([0] * (2 * thin + 2), root_of)


def edges() -> Iterator[Args]:
    for root in small_trees([0], 5):
        yield (root,)
    for (arm, stem), left in product(((7, 0), (10, 2), (20, 9), (60, 40)), (True, False)):
        yield (_fork_beside_bush(arm, stem, left=left),)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.4:
        return (any_tree(rng, size, -100, 100),)

    def root_of(low: int, high: int) -> int:
        """Lopsided at the top and forked lower down, so that the best path avoids the root."""
        if high - low > size - stem:
            return rng.choice([low, high - 1, min(low + 1, high - 1), max(low, high - 2)])
        return (low + high) // 2 if rng.random() < 0.5 else rng.choice([low, high - 1])

    stem = rng.randint(1, 3)
    return (arranged(integers(rng, size, -100, 100), root_of),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Measuring again at every node is a fair first answer, so the chains are short of the limit.
    inorder = uniform(rng, size, -100, 100)
    yield (chain(inorder[: size // 6 + 1], left=True),)
    yield (chain(inorder[: size // 8 + 1], left=False),)
    yield (balanced(inorder),)
