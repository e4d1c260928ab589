from collections.abc import Iterator
from random import Random

from trainer.catalog.inputs import Args, distinct, each_between, require, sized
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import extreme_trees
from trainer.catalog.inputs.trees import Tree, children, every_tree, inorder_of, random_tree

SIZES = (*range(2, 13), 20, 45)
MAX_SIZE = 3_000
PROPERTIES = {
    "the root has a left subtree": lambda preorder, inorder: preorder[0] != inorder[0],
    "the root has a right subtree": lambda preorder, inorder: preorder[0] != inorder[-1],
    "a value is 0": lambda preorder, inorder: 0 in preorder,
}


def validate(preorder: list[int], inorder: list[int]) -> None:
    sized("preorder", preorder, 1, 3_000)
    each_between("preorder", preorder, -3_000, 3_000)
    distinct("preorder", preorder)
    require(sorted(preorder) == sorted(inorder), "both lists must hold the same values")
    place = {value: i for i, value in enumerate(inorder)}
    spans = [(0, len(inorder))]
    for value in preorder:
        low, high = spans.pop()
        require(low <= place[value] < high, "both lists must come from one tree")
        spans += [(a, b) for a, b in ((place[value] + 1, high), (low, place[value])) if a < b]


def _listings(tree: Tree) -> Args:
    links = children(tree)
    preorder, stack = [], [0]
    while stack:
        node = stack.pop()
        preorder.append(tree[node])
        stack += [child for child in reversed(links[node]) if child is not None]
    return preorder, inorder_of(tree)


def edges() -> Iterator[Args]:
    for count in range(1, 6):
        yield from map(_listings, every_tree((0, 2, -1, 1, -2)[:count]))
    yield [3_000, -3_000], [-3_000, 3_000]


def generate(rng: Random, size: int) -> Args:
    return _listings(random_tree(rng, distinct_integers(rng, size, -3_000, 3_000)))


def worst(rng: Random, size: int) -> Iterator[Args]:
    yield from map(_listings, extreme_trees(rng.sample(range(-3_000, 3_001), size)))
