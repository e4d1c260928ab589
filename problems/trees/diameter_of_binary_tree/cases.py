from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import integers, uniform
from trainer.catalog.inputs.tree_cases import any_tree, extreme_trees, small_trees, tree_within
from trainer.catalog.inputs.trees import Tree, arranged, children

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


def edges() -> Iterator[Args]:
    for root in small_trees([0], 5):
        yield (root,)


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
    for root in extreme_trees(uniform(rng, size, -100, 100)):
        yield (root,)
