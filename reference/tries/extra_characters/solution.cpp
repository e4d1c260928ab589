class Solution {
public:
    int minExtraChar(string s, vector<string>& dictionary) {
        Node* root = new Node();
        for (auto& word : dictionary) {
            Node* node = root;
            for (char letter : word) {
                int i = letter - 'a';
                if (!node->children[i]) node->children[i] = new Node();
                node = node->children[i];
            }
            node->isWord = true;
        }
        int n = s.size();
        vector<int> fewest(n + 1); // fewest[i] is the answer for the rest from i
        for (int start = n - 1; start >= 0; start--) {
            fewest[start] = 1 + fewest[start + 1];
            Node* node = root;
            for (int end = start; end < n; end++) {
                node = node->children[s[end] - 'a'];
                if (!node) break;
                if (node->isWord) fewest[start] = min(fewest[start], fewest[end + 1]);
            }
        }
        return fewest[0];
    }

private:
    struct Node {
        Node* children[26] = {};
        bool isWord = false;
    };
};
