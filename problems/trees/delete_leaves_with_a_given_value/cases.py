from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between
from trainer.catalog.inputs.tree_cases import has_lone_child, small_trees, tree_within, zigzag
from trainer.catalog.inputs.trees import Tree, balanced, chain, random_tree, values

SIZES = (*range(3, 14), 20, 45)
MAX_SIZE = 3_000
# Removing one layer of leaves at a time is a fair answer that is quadratic in depth.
DEEPEST = 1_100
PROPERTIES = {
    "every node holds the target": lambda root, target: set(values(root)) == {target},
    "the root holds the target": lambda root, target: root[0] == target,
    "a node has just one child": lambda root, target: has_lone_child(root),
}


def validate(root: Tree, target: int) -> None:
    tree_within("root", root, (1, MAX_SIZE), 1, 1_000)
    between("target", target, 1, 1_000)


def edges() -> Iterator[Args]:
    for root in small_trees((1, 2), 3):
        yield root, 1
    yield [1_000, 1, 1_000], 1_000


def generate(rng: Random, size: int) -> Args:
    target, *others = rng.sample(rng.choice([range(1, 6), range(1, 10), range(996, 1_001)]), 5)
    share = rng.choice([0.3, 0.5, 0.7, 0.7, 0.9])
    inorder = [target if rng.random() < share else rng.choice(others) for _ in range(size)]
    return random_tree(rng, inorder), target


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield zigzag([7] * min(size, DEEPEST)), 7
    yield chain([1] + [1_000] * (size - 1), left=True), 1_000
    yield balanced(rng.choices((1, 2), (9, 1), k=size)), 1
    yield balanced([1_000] * size), 1_000
