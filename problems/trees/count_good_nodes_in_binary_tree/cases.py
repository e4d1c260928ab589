from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import any_tree, height, small_trees, tree_within
from trainer.catalog.inputs.trees import Tree, balanced, chain, values

SIZES = (*range(2, 13), 20, 45)
MAX_SIZE = 100_000
PROPERTIES = {
    "the root is negative": lambda root: root[0] < 0,
    "a value repeats": lambda root: len(set(values(root))) < len(values(root)),
    "the tree has more than two levels": lambda root: height(root) > 2,
}


def validate(root: Tree) -> None:
    tree_within("root", root, (1, 100_000), -10_000, 10_000)


def edges() -> Iterator[Args]:
    for root in small_trees((-1, 0), 3):
        yield (root,)
    yield ([-10_000, -10_000, 10_000, None, None, 10_000],)
    for depth in (10, 300):  # the value that decides lies far above
        yield (chain([5, *[0] * depth, 4, 5, 6], left=False),)


def generate(rng: Random, size: int) -> Args:
    return (any_tree(rng, size, -10_000, 10_000),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Carrying the whole path down is quadratic on a chain, and is still a fair answer.
    rising = [i // 2 + noise for i, noise in enumerate(uniform(rng, size // 40 + 2, -2, 0))]
    yield (balanced(uniform(rng, size, -10_000, 10_000)),)
    yield (chain(rising, left=False),)
    yield (chain(rising[::-1], left=True),)
