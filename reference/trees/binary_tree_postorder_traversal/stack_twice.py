from trainer.judge.harness.nodes import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []
        stack = [(root, False)]
        while stack:
            node, sides_done = stack.pop()
            if not node:
                continue
            if sides_done:
                found.append(node.val)
            else:
                stack.append((node, True))
                stack.append((node.right, False))
                stack.append((node.left, False))
        return found
