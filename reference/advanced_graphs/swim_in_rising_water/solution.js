const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var swimInWater = function (grid) {
    const n = grid.length;
    const seen = Array.from({ length: n }, () => new Array(n).fill(false));
    seen[0][0] = true;
    const heap = new MinPriorityQueue((entry) => entry[0]);
    heap.enqueue([grid[0][0], 0, 0]);
    while (true) {
        const [level, r, c] = heap.dequeue();
        if (r === n - 1 && c === n - 1) return level;
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y >= 0 && y < n && x >= 0 && x < n && !seen[y][x]) {
                seen[y][x] = true;
                heap.enqueue([Math.max(level, grid[y][x]), y, x]);
            }
        }
    }
};
