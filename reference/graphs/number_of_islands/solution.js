var numIslands = function (grid) {
    function sink(r, c) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return;
        if (grid[r][c] !== '1') return;
        grid[r][c] = '0'; // before the neighbours, or they come back here
        sink(r - 1, c);
        sink(r + 1, c);
        sink(r, c - 1);
        sink(r, c + 1);
    }

    let islands = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (grid[r][c] === '1') {
                islands++;
                sink(r, c);
            }
        }
    }
    return islands;
};
