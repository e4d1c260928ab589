from trainer.judge.harness.nodes import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        def must_go(node: TreeNode) -> bool:
            return node.val == target and not node.left and not node.right

        above = TreeNode(0, root)
        nodes = [above]
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        for node in reversed(nodes):
            if node.left and must_go(node.left):
                node.left = None
            if node.right and must_go(node.right):
                node.right = None
        return above.left
