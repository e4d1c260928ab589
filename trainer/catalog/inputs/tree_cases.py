"""This module holds what problems on binary trees share: limits, inputs and measures."""

from collections.abc import Iterator, Sequence
from itertools import count as counter
from itertools import pairwise
from random import Random

from trainer.catalog.inputs import between, each_between, require
from trainer.catalog.inputs.arrays import every_list, integers
from trainer.catalog.inputs.trees import (
    Tree,
    arranged,
    balanced,
    chain,
    children,
    every_tree,
    inorder_of,
    random_tree,
    values,
)


def tree_within(name: str, tree: Tree, nodes: tuple[int, int], low: int, high: int) -> None:
    between(f"the number of nodes of {name}", len(values(tree)), *nodes)
    each_between(name, tree, low, high)


def search_tree_within(name: str, tree: Tree, nodes: tuple[int, int], low: int, high: int) -> None:
    tree_within(name, tree, nodes, low, high)
    inorder = inorder_of(tree)
    require(inorder == sorted(set(inorder)), f"{name} must be a search tree with no repeated value")


def any_tree(rng: Random, count: int, low: int, high: int) -> Tree:
    return random_tree(rng, integers(rng, count, low, high))


def small_trees(pool: Sequence[int], most: int, fewest: int = 1) -> Iterator[Tree]:
    """Makes every shape of tree, filled from `pool` in every way."""
    for inorder in every_list(pool, most, fewest):
        yield from every_tree(inorder)


def zigzag(inorder: Sequence[int]) -> Tree:
    """Makes a chain that turns at every node."""
    turn = counter()
    return arranged(inorder, lambda low, high: high - 1 if next(turn) % 2 else low)


def extreme_trees(inorder: Sequence[int]) -> list[Tree]:
    """Makes the deepest tree on either side, and the widest."""
    return [chain(inorder, left=True), chain(inorder, left=False), balanced(inorder)]


def near_tree(rng: Random, tree: Tree, low: int, high: int) -> Tree:
    """Draws a tree that is easily taken for the non-empty `tree`. By chance it may be the same."""
    inorder = inorder_of(tree)
    links = {node: list(pair) for node, pair in children(tree).items()}
    labels = list(tree)
    node = rng.choice(list(links))
    side = rng.randrange(2)
    match rng.randrange(6):
        case 0:
            return random_tree(rng, inorder)
        case 1:
            links[node].reverse()
        case 2 | 3 if links[node][side] is not None:
            links[node][side] = None
        case 2 | 3:
            links[node][side] = len(labels)
            links[len(labels)] = [None, None]
            labels.append(rng.choice([0, -1, labels[node]]))
        case _:
            value = labels[node] or 0
            others = [value + 1, value - 1, -value, int(f"1{abs(value)}"), 10 * value]
            labels[node] = min(high, max(low, rng.choice(others)))
    return _level_order(labels, links, 0)


def subtree(tree: Tree, index: int) -> Tree:
    return _level_order(tree, {node: list(pair) for node, pair in children(tree).items()}, index)


def depths(tree: Tree) -> dict[int, int]:
    """Maps the index of each node to the number of nodes from the root down to it."""
    found = {0: 1} if tree else {}
    for node, pair in children(tree).items():
        found.update({child: found[node] + 1 for child in pair if child is not None})
    return found


def height(tree: Tree) -> int:
    return max(depths(tree).values(), default=0)


def ancestors(tree: Tree, value: int) -> Tree:
    """Returns the values above the first node that holds `value`, nearest first."""
    parent = {child: node for node, pair in children(tree).items() for child in pair}
    node = tree.index(value)
    found = []
    while node:
        node = parent[node]
        found.append(tree[node])
    return found


def has_lone_child(tree: Tree) -> bool:
    return any(pair.count(None) == 1 for pair in children(tree).values())


def _level_order(labels: Tree, links: dict[int, list[int | None]], root: int) -> Tree:
    places: list[int | None] = [root]
    for node in places:
        if node is not None:
            places += links[node]
    while places[-1] is None:
        places.pop()
    return [None if node is None else labels[node] for node in places]


def search_tree_objection(got: Tree, wanted: set[int]) -> str | None:
    """Says why `got` is not a search tree that holds exactly the `wanted` values."""
    inorder = inorder_of(got)
    if missing := wanted - set(inorder):
        return f"The tree must hold {min(missing)}."
    if extra := set(inorder) - wanted:
        return f"The tree must not hold {min(extra)}."
    for first, second in pairwise(sorted(inorder)):
        if first == second:
            return f"The tree holds {first} more than once."
    for first, second in pairwise(inorder):
        if first > second:
            return f"That is no search tree: {first} lies to the left of {second}."
    return None
