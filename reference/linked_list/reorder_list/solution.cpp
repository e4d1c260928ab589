class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head->next;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* node = slow->next;
        slow->next = nullptr; // the front half must end here
        ListNode* back = nullptr;
        while (node) {
            ListNode* following = node->next;
            node->next = back;
            back = node;
            node = following;
        }
        ListNode* front = head;
        while (back) {
            ListNode* nextFront = front->next;
            ListNode* nextBack = back->next;
            front->next = back;
            back->next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
};
