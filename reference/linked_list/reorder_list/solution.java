class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head;
        ListNode fast = head.next;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode node = slow.next;
        slow.next = null; // the front half must end here
        ListNode back = null;
        while (node != null) {
            ListNode following = node.next;
            node.next = back;
            back = node;
            node = following;
        }
        ListNode front = head;
        while (back != null) {
            ListNode nextFront = front.next;
            ListNode nextBack = back.next;
            front.next = back;
            back.next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
}
