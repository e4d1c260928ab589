from trainer.judge.harness.nodes import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        dummy = tail = ListNode()
        while heads := [(node.val, i, node) for i, node in enumerate(lists) if node]:
            _, i, node = min(heads)
            lists[i] = node.next
            tail.next = node
            tail = node
        return dummy.next
