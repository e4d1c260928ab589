from trainer.judge.harness.nodes import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        root = TreeNode(preorder[0])
        size = inorder.index(root.val)
        root.left = self.buildTree(preorder[1 : size + 1], inorder[:size])
        root.right = self.buildTree(preorder[size + 1 :], inorder[size + 1 :])
        return root
