"""This module holds the classes that solutions may use without defining them.

Lists and trees print their structure, as on LeetCode: some solutions compare those texts.
"""

from __future__ import annotations


class ListNode:
    """This is a node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return _structure(self, "ListNode", ("next",))


class TreeNode:
    """This is a node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return _structure(self, "TreeNode", ("left", "right"))


class RandomNode:
    """This is a node of a list with random pointers. Solutions call it `Node`."""

    def __init__(
        self, x: int = 0, next: RandomNode | None = None, random: RandomNode | None = None
    ) -> None:
        self.val = int(x)
        self.next = next
        self.random = random


class GraphNode:
    """This is a node of a graph. Solutions call it `Node`."""

    def __init__(self, val: int = 0, neighbors: list[GraphNode] | None = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []


class QuadNode:
    """This is a node of a quad tree. Solutions call it `Node`."""

    def __init__(
        self,
        val: bool = False,
        isLeaf: bool = False,
        topLeft: QuadNode | None = None,
        topRight: QuadNode | None = None,
        bottomLeft: QuadNode | None = None,
        bottomRight: QuadNode | None = None,
    ) -> None:
        self.val, self.isLeaf = val, isLeaf
        self.topLeft, self.topRight = topLeft, topRight
        self.bottomLeft, self.bottomRight = bottomLeft, bottomRight


class Interval:
    """This is an interval as NeetCode passes it, where LeetCode passes a pair."""

    def __init__(self, start: int = 0, end: int = 0) -> None:
        self.start = start
        self.end = end

    def __repr__(self) -> str:
        return f"Interval({self.start}, {self.end})"


NODE_CLASSES: dict[str, type] = {
    "ListNode": ListNode,
    "TreeNode": TreeNode,
    "RandomNode": RandomNode,
    "GraphNode": GraphNode,
    "QuadNode": QuadNode,
    "Interval": Interval,
}
"""Each class, by the name of its type in a signature."""


def _structure(root: object, name: str, links: tuple[str, ...]) -> str:
    parts, seen, waiting = [], set(), [root]
    while waiting:
        node = waiting.pop()
        if not hasattr(node, "val"):
            parts.append(str(node))
        elif id(node) in seen:
            parts.append("…")
        else:
            seen.add(id(node))
            parts.append(f"{name}{{val: {node.val}")
            waiting.append("}")
            for link in reversed(links):
                waiting += (getattr(node, link, None), f", {link}: ")
    return "".join(parts)
