from trainer.judge.harness.nodes import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        ordered = []

        def visit(node: TreeNode | None) -> None:
            if not node:
                return
            visit(node.left)
            ordered.append(node.val)
            visit(node.right)

        visit(root)
        return ordered[k - 1]
