var uniquePathsWithObstacles = function (obstacleGrid) {
    const rows = obstacleGrid.length;
    const cols = obstacleGrid[0].length;
    const routes = Array.from({ length: rows }, () => new Array(cols).fill(0));
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (obstacleGrid[r][c] === 1) continue;
            const above = r > 0 ? routes[r - 1][c] : 0;
            const left = c > 0 ? routes[r][c - 1] : 0;
            routes[r][c] = r === 0 && c === 0 ? 1 : above + left;
        }
    }
    return routes[rows - 1][cols - 1];
};
