from math import inf

from trainer.judge.harness.nodes import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        previous = -inf
        stack = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            if not stack:
                return True
            node = stack.pop()
            if node.val <= previous:
                return False
            previous = node.val
            node = node.right
