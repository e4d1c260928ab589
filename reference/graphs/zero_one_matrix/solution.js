const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var updateMatrix = function (mat) {
    const rows = mat.length;
    const cols = mat[0].length;
    const steps = Array.from({ length: rows }, () => new Array(cols).fill(0));
    const waiting = new Queue();
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (mat[r][c] === 0) waiting.enqueue([r, c]);
            else steps[r][c] = -1;
        }
    }
    while (!waiting.isEmpty()) {
        const [r, c] = waiting.dequeue();
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y >= 0 && y < rows && x >= 0 && x < cols && steps[y][x] === -1) {
                steps[y][x] = steps[r][c] + 1;
                waiting.enqueue([y, x]);
            }
        }
    }
    return steps;
};
