class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode previous = null;
        ListNode node = head;
        while (node != null) {
            ListNode following = node.next; // save it: the next line overwrites it
            node.next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
}
