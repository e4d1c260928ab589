from collections import deque

from trainer.judge.harness.nodes import GraphNode as Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        copies = {node: Node(node.val)}
        queue = deque([node])
        while queue:
            original = queue.popleft()
            for other in original.neighbors:
                if other not in copies:
                    copies[other] = Node(other.val)
                    queue.append(other)
                copies[original].neighbors.append(copies[other])  # new or not
        return copies[node]
