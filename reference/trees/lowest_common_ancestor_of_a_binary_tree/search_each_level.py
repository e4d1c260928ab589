from trainer.judge.harness.nodes import TreeNode


class Solution:
    def lowestCommonAncestor(
        self,
        root: TreeNode,
        p: TreeNode,
        q: TreeNode,
    ) -> TreeNode:
        for child in (root.left, root.right):
            if child and self.holds(child, p) and self.holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root

    def holds(self, node: TreeNode | None, target: TreeNode) -> bool:
        if not node or node is target:
            return node is target
        return self.holds(node.left, target) or self.holds(node.right, target)
