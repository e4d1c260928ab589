from trainer.judge.harness.nodes import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        taken = root.val
        for child in (root.left, root.right):
            if child:
                taken += self.rob(child.left) + self.rob(child.right)
        skipped = self.rob(root.left) + self.rob(root.right)
        return max(taken, skipped)
