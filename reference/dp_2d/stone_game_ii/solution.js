var stoneGameII = function (piles) {
    const n = piles.length;
    const memo = Array.from({ length: n }, () => new Array(n + 1).fill(-Infinity));

    // How far ahead the mover can finish on the piles from i.
    function lead(i, m) {
        if (i === piles.length) return 0;
        if (memo[i][m] !== -Infinity) return memo[i][m];
        let best = -Infinity;
        let taken = 0;
        for (let count = 1; count <= 2 * m && i + count <= piles.length; count++) {
            taken += piles[i + count - 1];
            best = Math.max(best, taken - lead(i + count, Math.max(m, count)));
        }
        memo[i][m] = best;
        return best;
    }

    return Math.floor((piles.reduce((a, b) => a + b, 0) + lead(0, 1)) / 2);
};
