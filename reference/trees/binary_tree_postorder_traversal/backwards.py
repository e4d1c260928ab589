from trainer.judge.harness.nodes import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            found.append(node.val)
            if node.left:
                stack.append(node.left)
            if node.right:
                stack.append(node.right)
        found.reverse()
        return found
