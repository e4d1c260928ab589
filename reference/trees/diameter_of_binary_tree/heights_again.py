from trainer.judge.harness.nodes import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        return max(
            self.height(root.left) + self.height(root.right),
            self.diameterOfBinaryTree(root.left),
            self.diameterOfBinaryTree(root.right),
        )

    def height(self, node: TreeNode | None) -> int:
        if not node:
            return 0
        return 1 + max(self.height(node.left), self.height(node.right))
