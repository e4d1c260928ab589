from trainer.judge.harness.nodes import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            following = node.next
            a, b = node.val, following.val
            while b:
                a, b = b, a % b
            node.next = ListNode(a, following)
            node = following
        return head
