var stoneGame = function (piles) {
    const n = piles.length;
    // How far ahead the mover can finish on the piles from left to right.
    const lead = Array.from({ length: n }, () => new Array(n).fill(0));
    for (let left = n - 1; left >= 0; left--) {
        lead[left][left] = piles[left];
        for (let right = left + 1; right < n; right++) {
            const takeLeft = piles[left] - lead[left + 1][right];
            const takeRight = piles[right] - lead[left][right - 1];
            lead[left][right] = Math.max(takeLeft, takeRight);
        }
    }
    return lead[0][n - 1] > 0;
};
