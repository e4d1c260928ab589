class WordDictionary {
public:
    void addWord(string word) {
        Node* node = root;
        for (char letter : word) {
            int i = letter - 'a';
            if (!node->children[i]) node->children[i] = new Node();
            node = node->children[i];
        }
        node->isWord = true;
    }

    bool search(string word) {
        return matches(root, word, 0);
    }

private:
    struct Node {
        Node* children[26] = {};
        bool isWord = false;
    };

    Node* root = new Node();

    bool matches(Node* node, const string& word, int i) {
        if (!node) return false;
        if (i == word.size()) return node->isWord;
        if (word[i] != '.') return matches(node->children[word[i] - 'a'], word, i + 1);
        for (Node* child : node->children) {
            if (matches(child, word, i + 1)) return true;
        }
        return false;
    }
};
