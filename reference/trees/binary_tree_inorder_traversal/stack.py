from trainer.judge.harness.nodes import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []
        stack: list[TreeNode] = []
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            found.append(node.val)
            node = node.right
        return found
