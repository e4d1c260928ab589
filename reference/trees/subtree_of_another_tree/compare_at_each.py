from trainer.judge.harness.nodes import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        if not root:
            return False
        if self.same(root, subRoot):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)

    def same(self, a: TreeNode | None, b: TreeNode | None) -> bool:
        if not a or not b:
            return a is b
        if a.val != b.val:
            return False
        return self.same(a.left, b.left) and self.same(a.right, b.right)
