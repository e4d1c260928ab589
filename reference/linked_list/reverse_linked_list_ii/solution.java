class Solution {
    public ListNode reverseBetween(ListNode head, int left, int right) {
        ListNode dummy = new ListNode(0, head);
        ListNode before = dummy;
        for (int i = 1; i < left; i++) before = before.next;
        ListNode first = before.next;
        ListNode previous = null;
        ListNode node = first;
        for (int i = left; i <= right; i++) {
            ListNode following = node.next;
            node.next = previous;
            previous = node;
            node = following;
        }
        before.next = previous;
        first.next = node;
        return dummy.next;
    }
}
