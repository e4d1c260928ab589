class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> copies;
        copies[nullptr] = nullptr;
        for (Node* node = head; node; node = node->next) copies[node] = new Node(node->val);
        for (Node* node = head; node; node = node->next) {
            Node* twin = copies[node];
            twin->next = copies[node->next];
            twin->random = copies[node->random];
        }
        return copies[head];
    }
};
