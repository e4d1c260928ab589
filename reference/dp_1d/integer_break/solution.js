var integerBreak = function (n) {
    const best = new Array(n + 1).fill(0); // with at least one cut
    for (let length = 2; length <= n; length++) {
        for (let piece = 1; piece < length; piece++) {
            const rest = length - piece;
            best[length] = Math.max(best[length], piece * Math.max(rest, best[rest]));
        }
    }
    return best[n];
};
