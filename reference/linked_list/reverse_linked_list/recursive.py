from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        new_head = self.reverseList(head.next)
        head.next.next = head  # the old second node now ends the reversed rest
        head.next = None
        return new_head
