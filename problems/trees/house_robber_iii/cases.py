from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import (
    has_lone_child,
    height,
    small_trees,
    tree_within,
    zigzag,
)
from trainer.catalog.inputs.trees import Tree, balanced, chain, random_tree, values

SIZES = (*range(3, 14), 16, 24)
MAX_SIZE = 10_000
LIMIT = 10_000
PROPERTIES = {
    "a node has just one child": has_lone_child,
    "the tree has more than three levels": lambda root: height(root) > 3,
    "a value repeats": lambda root: len(set(values(root))) < len(values(root)),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (1, MAX_SIZE), 0, LIMIT)


def edges() -> Iterator[Args]:
    for root in (*small_trees((0, 1, LIMIT), 2), *small_trees((2, 5), 3, 3)):
        yield (root,)


def generate(rng: Random, size: int) -> Args:
    pool = rng.choice([range(4), range(10), range(1, 30), (0, 1, 2, 9, 10), range(LIMIT + 1)])
    return (random_tree(rng, rng.choices(pool, k=size)),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (zigzag(uniform(rng, size, 0, LIMIT)),)
    yield (balanced(uniform(rng, size, LIMIT // 2, LIMIT)),)
    # A memo that takes 0 for "not known yet" remembers nothing here.
    yield (chain([0] * min(size, 200), left=True),)
    yield (chain([LIMIT] * (size // 4 + 1), left=False),)
