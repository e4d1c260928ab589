from trainer.judge.harness.nodes import GraphNode as Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def clone(original: Node) -> Node:
            if original in copies:
                return copies[original]
            twin = Node(original.val)
            copies[original] = twin  # before the neighbours, which lead back here
            for other in original.neighbors:
                twin.neighbors.append(clone(other))
            return twin

        return clone(node) if node else None
