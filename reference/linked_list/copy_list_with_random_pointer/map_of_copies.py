from trainer.judge.harness.nodes import RandomNode as Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        for node, twin in copies.items():
            twin.next = copies[node.next] if node.next else None
            twin.random = copies[node.random] if node.random else None
        return copies[head] if head else None
