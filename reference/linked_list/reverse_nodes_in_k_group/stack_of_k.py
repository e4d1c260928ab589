from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = tail = ListNode()
        group = []
        while head:
            group.append(head)
            head = head.next
            if len(group) == k:
                while group:
                    tail.next = group.pop()
                    tail = tail.next
        tail.next = group[0] if group else None
        return dummy.next
