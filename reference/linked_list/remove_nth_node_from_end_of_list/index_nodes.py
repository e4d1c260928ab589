from trainer.judge.harness.nodes import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        nodes = []
        node = head
        while node:
            nodes.append(node)
            node = node.next
        target = len(nodes) - n
        if target == 0:
            return nodes[0].next
        nodes[target - 1].next = nodes[target].next
        return head
