class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Node root;
        for (const string& word : words) {
            Node* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) child = make_unique<Node>();
                node = child.get();
            }
            node->word = &word;
        }
        rows = board.size();
        cols = board[0].size();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) walk(board, r, c, root);
        }
        return found;
    }

private:
    struct Node {
        unique_ptr<Node> children[26];
        const string* word = nullptr;
    };
    vector<string> found;
    int rows = 0, cols = 0;

    void walk(vector<vector<char>>& board, int r, int c, Node& parent) {
        if (r < 0 || r >= rows || c < 0 || c >= cols) return;
        char letter = board[r][c];
        if (letter == '#' || !parent.children[letter - 'a']) return;
        Node& node = *parent.children[letter - 'a'];
        if (node.word) {
            found.push_back(*node.word);
            node.word = nullptr;  // another route may spell it too
        }
        board[r][c] = '#';
        walk(board, r + 1, c, node);
        walk(board, r - 1, c, node);
        walk(board, r, c + 1, node);
        walk(board, r, c - 1, node);
        board[r][c] = letter;
    }
};
