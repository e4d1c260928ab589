from trainer.judge.harness.nodes import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def listing(root: TreeNode | None) -> list[int | None]:
            found: list[int | None] = []
            stack = [root]
            while stack:
                node = stack.pop()
                if node:
                    found.append(node.val)
                    stack += [node.right, node.left]
                else:
                    found.append(None)  # the gaps record the shape
            return found

        return listing(p) == listing(q)
