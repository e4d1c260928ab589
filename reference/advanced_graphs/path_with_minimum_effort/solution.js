const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var minimumEffortPath = function (heights) {
    const rows = heights.length;
    const cols = heights[0].length;
    const settled = Array.from({ length: rows }, () => new Array(cols).fill(false));
    const heap = new MinPriorityQueue((entry) => entry[0]);
    heap.enqueue([0, 0, 0]);
    while (true) {
        const [effort, r, c] = heap.dequeue();
        if (r === rows - 1 && c === cols - 1) return effort;
        if (settled[r][c]) continue;
        settled[r][c] = true;
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y >= 0 && y < rows && x >= 0 && x < cols && !settled[y][x]) {
                const rise = Math.abs(heights[y][x] - heights[r][c]);
                heap.enqueue([Math.max(effort, rise), y, x]);
            }
        }
    }
};
