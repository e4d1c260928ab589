const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var longestIncreasingPath = function (matrix) {
    const rows = matrix.length;
    const cols = matrix[0].length;
    const memo = Array.from({ length: rows }, () => new Array(cols).fill(0));

    function longestFrom(r, c) {
        if (memo[r][c] > 0) return memo[r][c];
        let best = 1;
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y < 0 || y >= matrix.length || x < 0 || x >= matrix[0].length) continue;
            if (matrix[y][x] > matrix[r][c]) best = Math.max(best, 1 + longestFrom(y, x));
        }
        memo[r][c] = best;
        return best;
    }

    let best = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) best = Math.max(best, longestFrom(r, c));
    }
    return best;
};
