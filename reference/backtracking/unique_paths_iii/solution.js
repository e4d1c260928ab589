var uniquePathsIII = function (grid) {
    function walk(r, c, left) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return 0;
        const before = grid[r][c];
        if (before === -1) return 0;
        if (before === 2) return left === 0 ? 1 : 0;
        grid[r][c] = -1;
        const ways =
            walk(r + 1, c, left - 1) +
            walk(r - 1, c, left - 1) +
            walk(r, c + 1, left - 1) +
            walk(r, c - 1, left - 1);
        grid[r][c] = before;
        return ways;
    }

    let startRow = 0;
    let startCol = 0;
    let left = 1; // the start must be covered too
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (grid[r][c] === 0) left++;
            if (grid[r][c] === 1) {
                startRow = r;
                startCol = c;
            }
        }
    }
    return walk(startRow, startCol, left);
};
