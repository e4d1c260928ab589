class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        for (int r = 0; r < rows; r++) {
            rescue(board, r, 0);
            rescue(board, r, cols - 1);
        }
        for (int c = 0; c < cols; c++) {
            rescue(board, 0, c);
            rescue(board, rows - 1, c);
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) board[r][c] = board[r][c] == 'S' ? 'O' : 'X';
        }
    }

private:
    void rescue(vector<vector<char>>& board, int r, int c) {
        if (r < 0 || r >= board.size() || c < 0 || c >= board[0].size()) return;
        if (board[r][c] != 'O') return;
        board[r][c] = 'S';
        rescue(board, r - 1, c);
        rescue(board, r + 1, c);
        rescue(board, r, c - 1);
        rescue(board, r, c + 1);
    }
};
