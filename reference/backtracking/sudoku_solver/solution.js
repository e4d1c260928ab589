var solveSudoku = function (board) {
    const table = () => Array.from({ length: 9 }, () => new Array(10).fill(false));
    const [rows, cols, boxes] = [table(), table(), table()];
    const boxOf = (r, c) => Math.floor(r / 3) * 3 + Math.floor(c / 3);

    function mark(r, c, digit, taken) {
        rows[r][digit] = cols[c][digit] = boxes[boxOf(r, c)][digit] = taken;
    }

    function fill(cell) {
        if (cell === 81) return true;
        const r = Math.floor(cell / 9);
        const c = cell % 9;
        if (board[r][c] !== '.') return fill(cell + 1);
        for (let digit = 1; digit <= 9; digit++) {
            if (rows[r][digit] || cols[c][digit] || boxes[boxOf(r, c)][digit]) continue;
            board[r][c] = String(digit);
            mark(r, c, digit, true);
            if (fill(cell + 1)) return true; // no undo: the board is the answer
            mark(r, c, digit, false);
            board[r][c] = '.';
        }
        return false;
    }

    for (let r = 0; r < 9; r++) {
        for (let c = 0; c < 9; c++) {
            if (board[r][c] !== '.') mark(r, c, Number(board[r][c]), true);
        }
    }
    fill(0);
};
