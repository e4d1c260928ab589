from trainer.judge.harness.nodes import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        def totals(node: TreeNode | None) -> tuple[int, int]:
            if not node:
                return 0, 0
            left_taken, left_skipped = totals(node.left)
            right_taken, right_skipped = totals(node.right)
            taken = node.val + left_skipped + right_skipped
            skipped = max(left_taken, left_skipped) + max(right_taken, right_skipped)
            return taken, skipped

        return max(totals(root))
