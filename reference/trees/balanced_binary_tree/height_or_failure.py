from trainer.judge.harness.nodes import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            """Or -1, if the subtree is not balanced."""
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            if left == -1 or right == -1:
                return -1
            if abs(left - right) > 1:
                return -1
            return 1 + max(left, right)

        return height(root) != -1
