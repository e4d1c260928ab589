from trainer.judge.harness.nodes import RandomNode as Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            following = node.next
            node.next = Node(node.val, following)
            node = following

        node = head
        while node and node.next:
            if node.random:
                node.next.random = node.random.next
            node = node.next.next

        dummy = tail = Node(0)
        node = head
        while node and node.next:
            twin = node.next
            node.next = twin.next
            tail.next = twin
            tail, node = twin, twin.next
        return dummy.next
