from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import integers, uniform
from trainer.catalog.inputs.tree_cases import (
    has_lone_child,
    height,
    small_trees,
    subtree,
    tree_within,
)
from trainer.catalog.inputs.trees import Tree, arranged, balanced, chain, children

SIZES = (*range(4, 17), 20, 24, 33, 54)
COUNT = 360
MAX_SIZE = 5_000
PROPERTIES = {
    "the tree is empty": lambda root: not root,
    "the root's own sides are balanced": lambda root: _lean(root) <= 1,
    "a node has just one child": has_lone_child,
}


def _lean(root: Tree) -> int:
    sides = children(root).get(0, (None, None))
    left, right = (0 if side is None else height(subtree(root, side)) for side in sides)
    return abs(left - right)


def validate(root: Tree) -> None:
    tree_within("root", root, (0, 5_000), -10_000, 10_000)


def _full_sides(left: int, right: int) -> Tree:
    """Both sides of the root are full trees, of these heights."""
    size = 2**left + 2**right - 1
    return arranged(
        [0] * size, lambda low, high: 2**left - 1 if high - low == size else (low + high) // 2
    )


def _sparsest(levels: int) -> Tree:
    """Every node leans as far as balance allows."""
    sizes = [0, 1]
    while len(sizes) <= levels:
        sizes.append(sizes[-1] + sizes[-2] + 1)
    return arranged([0] * sizes[-1], lambda low, high: low + sizes[sizes.index(high - low) - 1])


def edges() -> Iterator[Args]:
    for root in small_trees([0], 5, 0):
        yield (root,)
    for left, right in ((2, 4), (5, 3), (5, 6), (6, 8), (9, 7)):
        yield (_full_sides(left, right),)
    for levels in (5, 7, 10, 14):
        yield (_sparsest(levels),)


def generate(rng: Random, size: int) -> Args:
    # Splits near the golden ratio lean as far as balance allows; a wild one spoils a single node.
    shares = rng.choice([(0.5,), (0.38, 0.62), (0.38, 0.5, 0.62)])
    wild = rng.choice([0, 0.15, 0.3])

    def root_of(low: int, high: int) -> int:
        if rng.random() < wild:
            return rng.randrange(low, high)
        return low + round((high - low - 1) * rng.choice(shares))

    return (arranged(integers(rng, size, -10_000, 10_000), root_of),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = uniform(rng, size, -10_000, 10_000)
    yield (balanced(inorder),)
    # Checking the children before the node is quadratic on a chain, and is still a fair answer.
    for left in (True, False):
        yield (chain(inorder[: size // 4], left=left),)

    def spoiled_at_the_end(low: int, high: int) -> int:
        return low if high == size and high - low <= 5 else (low + high) // 2

    yield (arranged(inorder, spoiled_at_the_end),)
