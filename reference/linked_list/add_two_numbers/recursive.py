from trainer.judge.harness.nodes import ListNode


class Solution:
    def addTwoNumbers(
        self,
        l1: ListNode | None,
        l2: ListNode | None,
    ) -> ListNode | None:
        def add(a: ListNode | None, b: ListNode | None, carry: int) -> ListNode | None:
            if not a and not b:
                return ListNode(carry) if carry else None
            total = carry + (a.val if a else 0) + (b.val if b else 0)
            rest = add(a.next if a else None, b.next if b else None, total // 10)
            return ListNode(total % 10, rest)

        return add(l1, l2, 0)
