var totalNQueens = function (n) {
    const columns = new Set();
    const falling = new Set();
    const rising = new Set();

    function count(r) {
        if (r === n) return 1;
        let ways = 0;
        for (let c = 0; c < n; c++) {
            if (columns.has(c) || falling.has(r - c) || rising.has(r + c)) continue;
            columns.add(c);
            falling.add(r - c);
            rising.add(r + c);
            ways += count(r + 1);
            rising.delete(r + c);
            falling.delete(r - c);
            columns.delete(c);
        }
        return ways;
    }

    return count(0);
};
