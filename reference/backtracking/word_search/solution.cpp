class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        rows = board.size();
        cols = board[0].size();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (trace(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    int rows = 0, cols = 0;

    bool trace(vector<vector<char>>& board, const string& word, int r, int c, size_t i) {
        if (i == word.size()) return true;
        if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != word[i]) return false;
        board[r][c] = '#';
        bool found = trace(board, word, r + 1, c, i + 1) || trace(board, word, r - 1, c, i + 1) ||
                     trace(board, word, r, c + 1, i + 1) || trace(board, word, r, c - 1, i + 1);
        board[r][c] = word[i];  // one way out, so the cell is always restored
        return found;
    }
};
