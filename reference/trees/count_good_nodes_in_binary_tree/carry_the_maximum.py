from trainer.judge.harness.nodes import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, highest: int) -> int:
            if not node:
                return 0
            good = 1 if node.val >= highest else 0
            highest = max(highest, node.val)
            return good + count(node.left, highest) + count(node.right, highest)

        return count(root, root.val)
