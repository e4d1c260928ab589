from trainer.judge.harness.nodes import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        if not root:
            return True
        if abs(self.height(root.left) - self.height(root.right)) > 1:
            return False
        return self.isBalanced(root.left) and self.isBalanced(root.right)

    def height(self, node: TreeNode | None) -> int:
        if not node:
            return 0
        return 1 + max(self.height(node.left), self.height(node.right))
