from trainer.judge.harness.nodes import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if not node:
                return
            found.append(node.val)
            visit(node.left)
            visit(node.right)

        visit(root)
        return found
