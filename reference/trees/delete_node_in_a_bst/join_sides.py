from trainer.judge.harness.nodes import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        parent, node = None, root
        while node and node.val != key:
            parent = node
            node = node.left if key < node.val else node.right
        if not node:
            return root

        joined = node.left
        if node.right:
            joined = smallest = node.right
            while smallest.left:
                smallest = smallest.left
            smallest.left = node.left

        if not parent:
            return joined
        if parent.left is node:
            parent.left = joined
        else:
            parent.right = joined
        return root
