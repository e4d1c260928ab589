class Solution {
public:
    ListNode* insertGreatestCommonDivisors(ListNode* head) {
        ListNode* node = head;
        while (node && node->next) {
            ListNode* following = node->next;
            node->next = new ListNode(gcd(node->val, following->val), following);
            node = following;
        }
        return head;
    }

private:
    int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
};
