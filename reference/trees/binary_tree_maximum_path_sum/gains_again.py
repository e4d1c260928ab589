from trainer.judge.harness.nodes import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        assert root
        best = root.val + self.gain(root.left) + self.gain(root.right)
        for child in (root.left, root.right):
            if child:
                best = max(best, self.maxPathSum(child))
        return best

    def gain(self, node: TreeNode | None) -> int:
        if not node:
            return 0
        return max(0, node.val + max(self.gain(node.left), self.gain(node.right)))
