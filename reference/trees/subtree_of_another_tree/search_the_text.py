from trainer.judge.harness.nodes import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def listing(top: TreeNode | None) -> str:
            parts = []
            stack = [top]
            while stack:
                node = stack.pop()
                if node:
                    parts.append(f"({node.val}")  # or 2 would match the end of 12
                    stack += [node.right, node.left]
                else:
                    parts.append("#")
            return "".join(parts)

        return listing(subRoot) in listing(root)
