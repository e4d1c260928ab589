from trainer.judge.harness.nodes import TreeNode


class Solution:
    def lowestCommonAncestor(
        self,
        root: TreeNode,
        p: TreeNode,
        q: TreeNode,
    ) -> TreeNode:
        def path_to(target: TreeNode) -> list[TreeNode]:
            path = []
            node: TreeNode | None = root
            while node and node is not target:
                path.append(node)
                node = node.left if target.val < node.val else node.right
            return [*path, target]

        shared = [a for a, b in zip(path_to(p), path_to(q)) if a is b]
        return shared[-1]
