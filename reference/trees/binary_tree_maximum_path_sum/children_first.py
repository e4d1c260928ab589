from trainer.judge.harness.nodes import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        order = [root] if root else []
        for node in order:
            order += [child for child in (node.left, node.right) if child]
        gain: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(order):
            gain[node] = max(0, node.val + max(gain[node.left], gain[node.right]))
        return max(node.val + gain[node.left] + gain[node.right] for node in order)
