class Trie {
public:
    void insert(string word) {
        Node* node = root;
        for (char letter : word) {
            int i = letter - 'a';
            if (!node->children[i]) node->children[i] = new Node();
            node = node->children[i];
        }
        node->isWord = true;
    }

    bool search(string word) {
        Node* node = find(word);
        return node && node->isWord; // a mere prefix has a node too
    }

    bool startsWith(string prefix) {
        return find(prefix) != nullptr;
    }

private:
    struct Node {
        Node* children[26] = {};
        bool isWord = false;
    };

    Node* root = new Node();

    Node* find(const string& prefix) {
        Node* node = root;
        for (char letter : prefix) {
            node = node->children[letter - 'a'];
            if (!node) return nullptr;
        }
        return node;
    }
};
