from trainer.judge.harness.nodes import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if not node:
                return
            visit(node.left)
            found.append(node.val)
            visit(node.right)

        visit(root)
        return found
