from trainer.judge.harness.nodes import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        while len(lists) > 1:
            merged = []
            for i in range(0, len(lists), 2):
                partner = lists[i + 1] if i + 1 < len(lists) else None
                merged.append(self.merge(lists[i], partner))
            lists = merged
        return lists[0] if lists else None

    def merge(self, a: ListNode | None, b: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        while a and b:
            if a.val <= b.val:
                tail.next, a = a, a.next
            else:
                tail.next, b = b, b.next
            tail = tail.next
        tail.next = a or b
        return dummy.next
