from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from trainer.catalog.inputs import Args, require
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import ancestors, search_tree_within
from trainer.catalog.inputs.trees import Tree, balanced, chain, every_tree, random_tree

SIZES = (*range(3, 14), 22, 50)
MAX_SIZE = 100_000
PROPERTIES = {
    "p is greater than q": lambda root, p, q: p > q,
    "one node is above the other": lambda root, p, q: (
        p in ancestors(root, q) or q in ancestors(root, p)
    ),
    "the answer is not the root": lambda root, p, q: not min(p, q) <= root[0] <= max(p, q),
}


def validate(root: Tree, p: int, q: int) -> None:
    search_tree_within("root", root, (2, 100_000), -(10**9), 10**9)
    require(p != q, "p and q must differ")


def edges() -> Iterator[Args]:
    for count in (2, 3):
        for root, (p, q) in product(every_tree(range(count)), permutations(range(count), 2)):
            yield root, p, q
    yield [0, -(10**9), 10**9], 10**9, -(10**9)
    yield [-(10**9), None, 10**9, 10**9 - 1], 10**9 - 1, 10**9


def generate(rng: Random, size: int) -> Args:
    inorder = sorted(distinct_integers(rng, size, -(10**9), 10**9))
    start = rng.randrange(size - 1)
    pool = rng.choice([inorder, inorder[start : start + 4]])
    return random_tree(rng, inorder), *rng.sample(pool, 2)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Copying the path at each step is quadratic on a chain, and is still a fair answer.
    deep = size // 30 + 3
    yield chain(range(deep), left=False), deep - 1, deep - 2
    inorder = sorted(rng.sample(range(-(10**9), 10**9), size))
    yield chain(inorder[:deep], left=True), inorder[0], inorder[2]
    yield balanced(inorder), inorder[-3], inorder[-1]
