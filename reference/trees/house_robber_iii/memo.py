from trainer.judge.harness.nodes import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        known: dict[TreeNode, int] = {}

        def best(node: TreeNode | None) -> int:
            if not node:
                return 0
            if node in known:
                return known[node]
            taken = node.val
            for child in (node.left, node.right):
                if child:
                    taken += best(child.left) + best(child.right)
            skipped = best(node.left) + best(node.right)
            known[node] = max(taken, skipped)
            return known[node]

        return best(root)
