"""This module generates binary trees, in level order with None for a missing child."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random

Tree = list[int | None]


def arranged(inorder: Sequence[int], root_of: Callable[[int, int], int]) -> Tree:
    """Makes a tree with this inorder. `root_of(low, high)` picks each root in `range(low, high)`.

    Ascending values make a search tree.
    """
    tree: Tree = []
    spans = [(0, len(inorder))]
    for low, high in spans:
        if low == high:
            tree.append(None)
        else:
            root = root_of(low, high)
            tree.append(inorder[root])
            spans += [(low, root), (root + 1, high)]
    while tree and tree[-1] is None:
        tree.pop()
    return tree


def balanced(inorder: Sequence[int]) -> Tree:
    return arranged(inorder, lambda low, high: (low + high) // 2)


def chain(inorder: Sequence[int], *, left: bool) -> Tree:
    return arranged(inorder, lambda low, high: high - 1 if left else low)


def random_tree(rng: Random, inorder: Sequence[int]) -> Tree:
    """Draws a tree with this inorder: bushy, lopsided or nearly balanced."""
    styles: list[Callable[[int, int], int]] = [
        rng.randrange,
        rng.randrange,
        lambda low, high: rng.choice([low, high - 1, rng.randrange(low, high)]),
        lambda low, high: min(high - 1, max(low, (low + high) // 2 - rng.randint(0, 1))),
    ]
    return arranged(inorder, rng.choice(styles))


def every_tree(inorder: Sequence[int]) -> Iterator[Tree]:
    """Makes every tree with this inorder."""

    def roots(low: int, high: int) -> list[dict[tuple[int, int], int]]:
        return [
            {(low, high): root, **left, **right}
            for root in range(low, high)
            for left, right in product(roots(low, root), roots(root + 1, high))
        ] or [{}]

    def build(chosen: dict[tuple[int, int], int]) -> Tree:
        return arranged(inorder, lambda low, high: chosen[low, high])

    return map(build, roots(0, len(inorder)))


def values(tree: Tree) -> list[int]:
    return [value for value in tree if value is not None]


def children(tree: Tree) -> dict[int, tuple[int | None, int | None]]:
    """Maps the index of each node to the indices of its children."""
    places = (i if tree[i] is not None else None for i in range(1, len(tree)))
    nodes = [i for i, value in enumerate(tree) if value is not None]
    return {node: (next(places, None), next(places, None)) for node in nodes}


def inorder_of(tree: Tree) -> list[int]:
    links = children(tree)
    found: Tree = []
    waiting: list[int] = []
    node = 0 if tree else None
    while waiting or node is not None:
        if node is not None:
            waiting.append(node)
            node = links[node][0]
        else:
            found.append(tree[waiting[-1]])
            node = links[waiting.pop()][1]
    return values(found)
