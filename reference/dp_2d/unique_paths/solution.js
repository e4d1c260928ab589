var uniquePaths = function (m, n) {
    // The top row and left column stay 1.
    const routes = Array.from({ length: m }, () => new Array(n).fill(1));
    for (let r = 1; r < m; r++) {
        for (let c = 1; c < n; c++) routes[r][c] = routes[r - 1][c] + routes[r][c - 1];
    }
    return routes[m - 1][n - 1];
};
