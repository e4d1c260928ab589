from collections import deque

from trainer.judge.harness.nodes import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        queue = deque([(root, root.val)])
        while queue:
            node, highest = queue.popleft()
            if node.val >= highest:
                good += 1
            for child in (node.left, node.right):
                if child:
                    queue.append((child, max(highest, node.val)))
        return good
