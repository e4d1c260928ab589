class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] != '.') mark(r, c, board[r][c] - '1', true);
            }
        }
        fill(board, 0);
    }

private:
    bool rows[9][9] = {}, cols[9][9] = {}, boxes[9][9] = {};

    bool fill(vector<vector<char>>& board, int cell) {
        if (cell == 81) return true;
        int r = cell / 9, c = cell % 9;
        if (board[r][c] != '.') return fill(board, cell + 1);
        for (int d = 0; d < 9; d++) {
            if (rows[r][d] || cols[c][d] || boxes[r / 3 * 3 + c / 3][d]) continue;
            board[r][c] = '1' + d;
            mark(r, c, d, true);
            if (fill(board, cell + 1)) return true;  // no undo: the board is the answer
            mark(r, c, d, false);
            board[r][c] = '.';
        }
        return false;
    }

    void mark(int r, int c, int d, bool taken) {
        rows[r][d] = cols[c][d] = boxes[r / 3 * 3 + c / 3][d] = taken;
    }
};
