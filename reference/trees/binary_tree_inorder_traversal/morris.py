from trainer.judge.harness.nodes import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        found: list[int] = []
        node = root
        while node:
            if node.left:
                last = node.left
                while last.right and last.right is not node:
                    last = last.right
                if not last.right:
                    last.right = node  # the way back, once the left side is done
                    node = node.left
                    continue
                last.right = None
            found.append(node.val)
            node = node.right
        return found
