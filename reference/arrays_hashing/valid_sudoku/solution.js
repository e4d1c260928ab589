var isValidSudoku = function (board) {
    const rows = Array.from({ length: 9 }, () => new Array(10).fill(false));
    const cols = Array.from({ length: 9 }, () => new Array(10).fill(false));
    const boxes = Array.from({ length: 9 }, () => new Array(10).fill(false));
    for (let r = 0; r < 9; r++) {
        for (let c = 0; c < 9; c++) {
            if (board[r][c] === '.') continue;
            const digit = Number(board[r][c]);
            const box = Math.floor(r / 3) * 3 + Math.floor(c / 3);
            if (rows[r][digit] || cols[c][digit] || boxes[box][digit]) return false;
            rows[r][digit] = cols[c][digit] = boxes[box][digit] = true;
        }
    }
    return true;
};
