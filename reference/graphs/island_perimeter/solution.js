const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var islandPerimeter = function (grid) {
    const rows = grid.length;
    const cols = grid[0].length;
    let start = 0;
    while (grid[Math.floor(start / cols)][start % cols] === 0) start++;
    const seen = Array.from({ length: rows }, () => new Array(cols).fill(false));
    seen[Math.floor(start / cols)][start % cols] = true;
    const waiting = [];
    waiting.push([Math.floor(start / cols), start % cols]);
    let coast = 0;
    while (waiting.length > 0) {
        const [r, c] = waiting.pop();
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] === 0) {
                coast++;
            } else if (!seen[y][x]) {
                seen[y][x] = true;
                waiting.push([y, x]);
            }
        }
    }
    return coast;
};
