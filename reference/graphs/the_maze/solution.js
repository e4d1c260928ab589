const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var hasPath = function (maze, start, destination) {
    const seen = maze.map((row) => row.map(() => false));
    seen[start[0]][start[1]] = true;
    const stops = new Queue([start]);
    while (!stops.isEmpty()) {
        const stop = stops.dequeue();
        if (stop[0] === destination[0] && stop[1] === destination[1]) return true;
        for (const [dr, dc] of STEPS) {
            let [r, c] = stop;
            while (maze[r + dr]?.[c + dc] === 0) {
                r += dr;
                c += dc;
            }
            if (!seen[r][c]) {
                seen[r][c] = true;
                stops.enqueue([r, c]);
            }
        }
    }
    return false;
};
