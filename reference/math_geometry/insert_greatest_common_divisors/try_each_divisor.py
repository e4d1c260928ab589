from trainer.judge.harness.nodes import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            divisor = min(node.val, node.next.val)
            while node.val % divisor or node.next.val % divisor:
                divisor -= 1
            node.next = ListNode(divisor, node.next)
            node = node.next.next
        return head
