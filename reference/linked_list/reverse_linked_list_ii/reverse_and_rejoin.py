from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = ListNode(0, head)
        before = dummy
        for _ in range(left - 1):
            assert before.next
            before = before.next

        first = before.next
        assert first
        previous = None
        node: ListNode | None = first
        for _ in range(right - left + 1):
            assert node
            following = node.next
            node.next = previous
            previous = node
            node = following

        before.next = previous
        first.next = node
        return dummy.next
