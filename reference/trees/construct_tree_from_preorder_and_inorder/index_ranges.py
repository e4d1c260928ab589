from trainer.judge.harness.nodes import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: i for i, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(low: int, high: int) -> TreeNode | None:
            """The subtree whose values are inorder[low:high]."""
            if low == high:
                return None
            node = TreeNode(next(roots))
            middle = position[node.val]
            node.left = build(low, middle)  # left first, as in the preorder
            node.right = build(middle + 1, high)
            return node

        return build(0, len(inorder))
