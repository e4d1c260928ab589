from collections import deque

from trainer.judge.harness.nodes import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes: deque[ListNode] = deque()
        while head:
            nodes.append(head)
            head = head.next
        tail = nodes.popleft()
        from_back = True
        while nodes:
            tail.next = nodes.pop() if from_back else nodes.popleft()
            tail = tail.next
            from_back = not from_back
        tail.next = None
