var numSquares = function (n) {
    const fewest = new Array(n + 1).fill(n); // no total needs more than n terms
    fewest[0] = 0;
    for (let total = 1; total <= n; total++) {
        for (let root = 1; root * root <= total; root++) {
            fewest[total] = Math.min(fewest[total], fewest[total - root * root] + 1);
        }
    }
    return fewest[n];
};
