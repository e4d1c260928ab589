from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import any_tree, small_trees, tree_within, zigzag
from trainer.catalog.inputs.trees import Tree, balanced, chain, children, random_tree, values

SIZES = (*range(2, 14), 20, 45)
COUNT = 300
MAX_SIZE = 30_000
PROPERTIES = {
    "every value is negative": lambda root: max(values(root)) < 0,
    "a value is negative": lambda root: min(values(root)) < 0,
    "some node has two children": lambda root: any(
        None not in pair for pair in children(root).values()
    ),
}


def validate(root: Tree) -> None:
    tree_within("root", root, (1, 30_000), -1_000, 1_000)


def edges() -> Iterator[Args]:
    for root in (*small_trees((-1_000, 0, 1_000), 2), *small_trees((-2, 3), 3, 3)):
        yield (root,)


def generate(rng: Random, size: int) -> Args:
    if rng.random() < 0.5:
        return (any_tree(rng, size, -1_000, 1_000),)
    return (random_tree(rng, uniform(rng, size, -9, rng.choice([-1, 5, 9, 9]))),)


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield (chain([1_000] * size, left=True),)
    yield (zigzag(uniform(rng, size // 2, -1_000, 1_000)),)
    yield (balanced(uniform(rng, size, -1_000, 1_000)),)
