var maxAreaOfIsland = function (grid) {
    function sink(r, c) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return 0;
        if (grid[r][c] === 0) return 0;
        grid[r][c] = 0;
        return 1 + sink(r - 1, c) + sink(r + 1, c) + sink(r, c - 1) + sink(r, c + 1);
    }

    let best = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) best = Math.max(best, sink(r, c));
    }
    return best;
};
