class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode* first = before->next;
            ListNode* after = first;
            for (int i = 0; i < k; i++) {
                if (!after) return dummy.next;
                after = after->next;
            }
            ListNode* previous = after; // so that the reversed group leads on to the rest
            ListNode* node = first;
            while (node != after) {
                ListNode* following = node->next;
                node->next = previous;
                previous = node;
                node = following;
            }
            before->next = previous;
            before = first;
        }
    }
};
