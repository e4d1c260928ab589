class Solution {
public:
    Node* cloneGraph(Node* node) {
        return !node ? nullptr : copyOf(node);
    }

private:
    unordered_map<Node*, Node*> copies;

    Node* copyOf(Node* original) {
        if (copies.contains(original)) return copies[original];
        Node* twin = new Node(original->val);
        copies[original] = twin; // before the neighbours, which lead back here
        for (Node* other : original->neighbors) twin->neighbors.push_back(copyOf(other));
        return twin;
    }
};
