var solve = function (board) {
    const rows = board.length;
    const cols = board[0].length;

    function rescue(r, c) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return;
        if (board[r][c] !== 'O') return;
        board[r][c] = 'S';
        rescue(r - 1, c);
        rescue(r + 1, c);
        rescue(r, c - 1);
        rescue(r, c + 1);
    }

    for (let r = 0; r < rows; r++) {
        rescue(r, 0);
        rescue(r, cols - 1);
    }
    for (let c = 0; c < cols; c++) {
        rescue(0, c);
        rescue(rows - 1, c);
    }
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) board[r][c] = board[r][c] === 'S' ? 'O' : 'X';
    }
};
