from trainer.judge.harness.nodes import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        if not head:
            return
        slow, fast = head, head.next
        while slow.next and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        node = slow.next
        slow.next = None  # the front half must end here

        back = None
        while node:
            following = node.next
            node.next = back
            back, node = node, following

        front: ListNode | None = head
        while front and back:
            next_front, next_back = front.next, back.next
            front.next = back
            back.next = next_front
            front, back = next_front, next_back
