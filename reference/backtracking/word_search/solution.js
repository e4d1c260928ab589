var exist = function (board, word) {
    function trace(r, c, i) {
        if (i === word.length) return true;
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return false;
        if (board[r][c] !== word[i]) return false;
        board[r][c] = '#';
        const found =
            trace(r + 1, c, i + 1) ||
            trace(r - 1, c, i + 1) ||
            trace(r, c + 1, i + 1) ||
            trace(r, c - 1, i + 1);
        board[r][c] = word[i]; // one way out, so the cell is always restored
        return found;
    }

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) {
            if (trace(r, c, 0)) return true;
        }
    }
    return false;
};
