from trainer.judge.harness.nodes import TreeNode


class Solution:
    def lowestCommonAncestor(
        self,
        root: TreeNode,
        p: TreeNode,
        q: TreeNode,
    ) -> TreeNode:
        low, high = min(p.val, q.val), max(p.val, q.val)
        node = root
        while True:
            if high < node.val and node.left:
                node = node.left
            elif low > node.val and node.right:
                node = node.right
            else:
                return node
