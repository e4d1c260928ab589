from trainer.judge.harness.nodes import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        changed = True

        def sweep(node: TreeNode | None) -> TreeNode | None:
            nonlocal changed
            if not node:
                return None
            if not node.left and not node.right and node.val == target:
                changed = True
                return None
            node.left = sweep(node.left)
            node.right = sweep(node.right)
            return node

        while changed:
            changed = False
            root = sweep(root)
        return root
