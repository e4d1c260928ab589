from trainer.judge.harness.nodes import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        dummy = ListNode(0, head)
        ahead = behind = dummy
        for _ in range(n):
            assert ahead.next
            ahead = ahead.next
        while ahead.next and behind.next:
            ahead = ahead.next
            behind = behind.next
        assert behind.next
        behind.next = behind.next.next
        return dummy.next
