var numDistinct = function (s, t) {
    const n = t.length;
    const ways = new Array(n + 1).fill(0); // ways[j] spells the first j letters of t
    ways[0] = 1;
    for (const letter of s) {
        for (let j = n; j >= 1; j--) {
            // Downwards: use this letter once.
            if (t[j - 1] === letter) ways[j] += ways[j - 1];
        }
    }
    return ways[n];
};
