from trainer.judge.harness.nodes import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous = None
        node = head
        while node:
            following = node.next  # save it: the next line overwrites it
            node.next = previous
            previous = node
            node = following
        return previous
