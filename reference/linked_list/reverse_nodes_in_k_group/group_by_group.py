from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while first := before.next:
            after: ListNode | None = first
            for _ in range(k):
                if not after:
                    return dummy.next
                after = after.next

            previous = after  # so that the reversed group leads on to the rest
            node: ListNode | None = first
            while node and node is not after:
                following = node.next
                node.next = previous
                previous, node = node, following
            before.next = previous
            before = first
        return dummy.next
