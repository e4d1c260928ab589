from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, between, require
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import search_tree_objection, search_tree_within, zigzag
from trainer.catalog.inputs.trees import (
    Tree,
    balanced,
    chain,
    every_tree,
    random_tree,
    values,
)

SIZES = (*range(2, 13), 20, 45)
MAX_SIZE = 10_000
LIMIT = 10**8
# Copying the tree by inserting each value afresh is a fair answer that is quadratic in depth.
DEEPEST = 1_200
PROPERTIES = {
    "the tree is empty": lambda root, val: not root,
    "the new value is the smallest": lambda root, val: all(val < old for old in values(root)),
    "the new value is the greatest": lambda root, val: all(val > old for old in values(root)),
    "a value is 0": lambda root, val: val == 0 or 0 in root,
}


def validate(root: Tree, val: int) -> None:
    search_tree_within("root", root, (0, MAX_SIZE), -LIMIT, LIMIT)
    between("val", val, -LIMIT, LIMIT)
    require(val not in root, "root may not hold val")


def objection(args: Args, expected: Tree, got: Tree) -> str | None:
    root, val = args
    return search_tree_objection(got, {*values(root), val})


def edges() -> Iterator[Args]:
    for count in range(4):
        for root in every_tree(range(0, 2 * count, 2)):
            yield from ((root, val) for val in range(-1, 2 * count, 2))
    yield [], 0
    yield [LIMIT], -LIMIT
    yield [-LIMIT], LIMIT
    yield [LIMIT, -LIMIT], LIMIT - 1


def generate(rng: Random, size: int) -> Args:
    val, *others = distinct_integers(rng, size + 1, -LIMIT, LIMIT)
    return random_tree(rng, sorted(others)), val


def worst(rng: Random, size: int) -> Iterator[Args]:
    inorder = sorted(rng.sample(range(1 - LIMIT, LIMIT, 2), size))
    deep = inorder[:DEEPEST]
    yield chain(deep, left=False), LIMIT
    yield chain(deep, left=True), -LIMIT
    yield zigzag(deep), deep[len(deep) // 2] - 1
    yield balanced(inorder), rng.choice(inorder) + 1
