"""The node classes that solutions may use without defining them."""

from __future__ import annotations


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class RandomNode:
    def __init__(
        self, x: int = 0, next: RandomNode | None = None, random: RandomNode | None = None
    ) -> None:
        self.val = int(x)
        self.next = next
        self.random = random


class GraphNode:
    def __init__(self, val: int = 0, neighbors: list[GraphNode] | None = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []
