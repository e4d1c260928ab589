var solveNQueens = function (n) {
    const found = [];
    const board = [];
    const columns = new Set();
    const falling = new Set();
    const rising = new Set();

    function place(r) {
        if (r === n) {
            found.push([...board]);
            return;
        }
        for (let c = 0; c < n; c++) {
            if (columns.has(c) || falling.has(r - c) || rising.has(r + c)) continue;
            columns.add(c);
            falling.add(r - c);
            rising.add(r + c);
            board.push('.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1));
            place(r + 1);
            board.pop();
            rising.delete(r + c);
            falling.delete(r - c);
            columns.delete(c);
        }
    }

    place(0);
    return found;
};
