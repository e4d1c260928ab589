from trainer.judge.harness.nodes import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        order = [root] if root else []
        for node in order:
            order += [child for child in (node.left, node.right) if child]
        height: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(order):
            height[node] = 1 + max(height[node.left], height[node.right])
        return max(height[node.left] + height[node.right] for node in order)
