from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes = []
        node = head
        while node:
            nodes.append(node)
            node = node.next
        stretch = nodes[left - 1 : right]
        values = [each.val for each in stretch]
        for each in stretch:
            each.val = values.pop()
        return head
