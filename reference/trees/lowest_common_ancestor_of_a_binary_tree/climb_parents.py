from trainer.judge.harness.nodes import TreeNode


class Solution:
    def lowestCommonAncestor(
        self,
        root: TreeNode,
        p: TreeNode,
        q: TreeNode,
    ) -> TreeNode:
        parent = {}
        stack = [root]
        while stack:
            node = stack.pop()
            for child in (node.left, node.right):
                if child:
                    parent[child] = node
                    stack.append(child)
        above_p = {p}
        while p in parent:
            p = parent[p]
            above_p.add(p)
        while q not in above_p:
            q = parent[q]
        return q
