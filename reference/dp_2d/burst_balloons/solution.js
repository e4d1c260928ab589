var maxCoins = function (nums) {
    const row = [1, ...nums, 1];
    const n = row.length;
    // For the balloons strictly between two ends.
    const best = Array.from({ length: n }, () => new Array(n).fill(0));
    for (let left = n - 1; left >= 0; left--) {
        for (let right = left + 2; right < n; right++) {
            for (let last = left + 1; last < right; last++) {
                const gain = row[left] * row[last] * row[right];
                const total = best[left][last] + gain + best[last][right];
                best[left][right] = Math.max(best[left][right], total);
            }
        }
    }
    return best[0][n - 1];
};
