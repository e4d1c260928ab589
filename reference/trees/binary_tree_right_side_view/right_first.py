from trainer.judge.harness.nodes import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view: list[int] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if not node:
                return
            if depth == len(view):  # the first node met at this depth
                view.append(node.val)
            visit(node.right, depth + 1)
            visit(node.left, depth + 1)

        visit(root, 0)
        return view
