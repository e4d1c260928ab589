from trainer.judge.harness.nodes import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val if root else 0

        def down(node: TreeNode | None) -> int:
            """The best sum of a path that starts here and only descends."""
            nonlocal best
            if not node:
                return 0
            left = max(down(node.left), 0)  # a side that loses is left out
            right = max(down(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        down(root)
        return best
