from trainer.judge.harness.nodes import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if not node:
                return
            if depth == len(rows):
                rows.append([])
            rows[depth].append(node.val)
            visit(node.left, depth + 1)
            visit(node.right, depth + 1)

        visit(root, 0)
        return rows
