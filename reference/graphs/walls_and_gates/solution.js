const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var wallsAndGates = function (rooms) {
    const empty = 2 ** 31 - 1;
    const rows = rooms.length;
    const cols = rooms[0].length;
    const waiting = new Queue();
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (rooms[r][c] === 0) waiting.enqueue([r, c]);
        }
    }
    while (!waiting.isEmpty()) {
        const [r, c] = waiting.dequeue();
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y >= 0 && y < rows && x >= 0 && x < cols && rooms[y][x] === empty) {
                rooms[y][x] = rooms[r][c] + 1; // the distance is also the mark
                waiting.enqueue([y, x]);
            }
        }
    }
};
