class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        columns = falling = rising = vector<bool>(2 * n);
        place(n, 0);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> board;
    vector<bool> columns, falling, rising;

    void place(int n, int r) {
        if (r == n) {
            found.push_back(board);
            return;
        }
        for (int c = 0; c < n; c++) {
            int fall = r - c + n;  // r - c alone can be negative
            if (columns[c] || falling[fall] || rising[r + c]) continue;
            columns[c] = falling[fall] = rising[r + c] = true;
            board[r][c] = 'Q';
            place(n, r + 1);
            board[r][c] = '.';
            columns[c] = falling[fall] = rising[r + c] = false;
        }
    }
};
