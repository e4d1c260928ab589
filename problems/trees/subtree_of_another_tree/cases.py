from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args
from trainer.catalog.inputs.arrays import uniform
from trainer.catalog.inputs.tree_cases import (
    any_tree,
    depths,
    near_tree,
    small_trees,
    subtree,
    tree_within,
)
from trainer.catalog.inputs.trees import (
    Tree,
    arranged,
    balanced,
    chain,
    children,
    inorder_of,
    values,
)

SIZES = (*range(2, 13), 18, 30)
COUNT = 360
MAX_SIZE = 2_000
PROPERTIES = {
    "subRoot's top value occurs more than once in root": lambda root, sub: root.count(sub[0]) > 1,
    "subRoot is a single node": lambda root, sub: len(sub) == 1,
    "a value is negative or has several digits": lambda root, sub: any(
        not 0 <= value <= 9 for value in values(root)
    ),
}


def validate(root: Tree, sub: Tree) -> None:
    tree_within("root", root, (1, 2_000), -10_000, 10_000)
    tree_within("subRoot", sub, (1, 1_000), -10_000, 10_000)


def _spliced(rng: Random, tree: Tree) -> Tree:
    """Adds a node at any depth, so that what matched may now lie one step further down."""
    inorder, depth = inorder_of(tree), depths(tree)
    ranks = [2 * level for level in inorder_of([depth.get(i) for i in range(len(tree))])]
    place = rng.randint(0, len(inorder))
    inorder.insert(place, rng.choice(inorder))
    ranks.insert(place, rng.choice(ranks) - 1)
    return arranged(inorder, lambda low, high: min(range(low, high), key=ranks.__getitem__))


def edges() -> Iterator[Args]:
    yield from product(small_trees([0], 3), repeat=2)
    # 0 and -1 often stand for a missing child, and Python gives -1 and -2 the same hash.
    yield from product(small_trees([-1], 2), small_trees((-1, -2), 2))
    for value in (12, 21, -2):
        yield [value], [2]
        yield [5, value, 6, 3, 4], [2, 3, 4]
    yield [1, 23], [12, 3]
    yield [3, 4, 5, 1, None, 2], [3, 1, 2]
    yield [10_000, None, -10_000], [-10_000]
    # Any weighted sum of the values confuses left-then-right with right-then-left.
    yield [1, 2, 3, None, 4, 5], [1, 2, 3, None, 5, 4]


def generate(rng: Random, size: int) -> Args:
    root = any_tree(rng, size, -10_000, 10_000)
    sub = max((subtree(root, top) for top in rng.sample(list(children(root)), 2)), key=len)
    match rng.randrange(7):
        case 0 | 1:
            sub = near_tree(rng, sub, -10_000, 10_000)
        case 2:
            root = near_tree(rng, root, -10_000, 10_000)
        case 3:
            sub = _spliced(rng, sub)
        case 4:
            root = _spliced(rng, root)
    return root, sub


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Listing each subtree afresh is a fair answer, and is cubic on a chain, so chains are short.
    half, deep = size // 2, size // 8 + 2
    yield chain([1] * deep, left=True), chain([2] + [1] * (deep // 2), left=True)
    inorder = uniform(rng, size, -10_000, 10_000)
    yield chain(inorder[:deep], left=False), chain(inorder[deep // 2 : deep], left=False)
    yield balanced([1] * size), balanced([1] * (half - 1) + [2])
    yield balanced(inorder), balanced(inorder[:half])
