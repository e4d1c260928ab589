const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var orangesRotting = function (grid) {
    const rows = grid.length;
    const cols = grid[0].length;
    const rotten = new Queue();
    let fresh = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (grid[r][c] === 2) rotten.enqueue([r, c]);
            if (grid[r][c] === 1) fresh++;
        }
    }
    let minutes = 0;
    while (!rotten.isEmpty() && fresh > 0) {
        // The last to rot need no further minute.
        for (let count = rotten.size(); count > 0; count--) {
            const [r, c] = rotten.dequeue();
            for (const [dr, dc] of STEPS) {
                const y = r + dr;
                const x = c + dc;
                if (y >= 0 && y < rows && x >= 0 && x < cols && grid[y][x] === 1) {
                    grid[y][x] = 2;
                    fresh--;
                    rotten.enqueue([y, x]);
                }
            }
        }
        minutes++;
    }
    return fresh === 0 ? minutes : -1;
};
