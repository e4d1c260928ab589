from trainer.judge.harness.nodes import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen: list[ListNode] = []
        while head:
            if head in seen:
                return True
            seen.append(head)
            head = head.next
        return False
