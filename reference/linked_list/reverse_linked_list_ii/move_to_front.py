from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = ListNode(0, head)
        before = dummy
        for _ in range(left - 1):
            assert before.next
            before = before.next

        first = before.next
        for _ in range(right - left):
            assert first and first.next
            moved = first.next
            first.next = moved.next
            moved.next = before.next
            before.next = moved
        return dummy.next
