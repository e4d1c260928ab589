from collections import deque

from trainer.judge.harness.nodes import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        queue = deque([root] if root else [])
        while queue:
            view.append(queue[-1].val)
            for _ in range(len(queue)):
                node = queue.popleft()
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
        return view
