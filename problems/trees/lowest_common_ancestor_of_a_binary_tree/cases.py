from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from trainer.catalog.inputs import Args, distinct, require
from trainer.catalog.inputs.arrays import distinct_integers
from trainer.catalog.inputs.tree_cases import ancestors, tree_within
from trainer.catalog.inputs.trees import Tree, arranged, chain, every_tree, random_tree, values

SIZES = (*range(3, 14), 22, 50)
MAX_SIZE = 100_000
PROPERTIES = {
    "one node is above the other": lambda root, p, q: (
        p in ancestors(root, q) or q in ancestors(root, p)
    ),
    "the answer is not the root": lambda root, p, q: (
        len({p, *ancestors(root, p)} & {q, *ancestors(root, q)}) > 1
    ),
    "a value is 0": lambda root, p, q: 0 in root,
}


def validate(root: Tree, p: int, q: int) -> None:
    tree_within("root", root, (2, 100_000), -(10**9), 10**9)
    distinct("root", values(root))
    require(p != q, "p and q must differ")


def edges() -> Iterator[Args]:
    for inorder in ((1, 0), (0, 1, -1)):
        for root, (p, q) in product(every_tree(inorder), permutations(inorder, 2)):
            yield root, p, q
    yield [0, 10**9, -(10**9)], 10**9, -(10**9)


def generate(rng: Random, size: int) -> Args:
    inorder = distinct_integers(rng, size, -(10**9), 10**9)
    start = rng.randrange(size - 1)
    pool = rng.choice([inorder, inorder[start : start + 4]])
    return random_tree(rng, inorder), *rng.sample(pool, 2)


def worst(rng: Random, size: int) -> Iterator[Args]:
    # A bush on a long stem defeats a new search at every step down. A chain of this size would
    # also defeat copying the path at each step, which is a fair answer.
    inorder = rng.sample(range(-(10**9), 10**9), size)
    bush = size - size // 400 - 1
    on_a_stem = arranged(inorder, lambda low, high: high - 1 if high > bush else (low + high) // 2)
    yield on_a_stem, inorder[bush - 1], inorder[bush - 2]
    some = inorder[: size // 40 + 3]
    yield chain(some, left=True), some[0], some[1]
    yield chain(some, left=False), some[len(some) // 2], some[-1]
