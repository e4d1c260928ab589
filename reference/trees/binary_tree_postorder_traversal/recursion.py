from trainer.judge.harness.nodes import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if not node:
                return
            visit(node.left)
            visit(node.right)
            found.append(node.val)

        visit(root)
        return found
