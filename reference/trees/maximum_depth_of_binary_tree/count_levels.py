from collections import deque

from trainer.judge.harness.nodes import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        queue = deque([root] if root else [])
        depth = 0
        while queue:
            depth += 1
            for _ in range(len(queue)):
                node = queue.popleft()
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
        return depth
