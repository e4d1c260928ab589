from trainer.judge.harness.nodes import TreeNode


class Solution:
    def lowestCommonAncestor(
        self,
        root: TreeNode,
        p: TreeNode,
        q: TreeNode,
    ) -> TreeNode | None:
        def find(node: TreeNode | None) -> TreeNode | None:
            """The answer if both are here; else the one that is, or None."""
            if not node:
                return None
            if node is p or node is q:
                return node
            left, right = find(node.left), find(node.right)
            if left and right:
                return node
            return left or right

        return find(root)
