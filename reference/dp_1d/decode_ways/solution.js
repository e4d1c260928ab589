var numDecodings = function (s) {
    const n = s.length;
    const ways = new Array(n + 1).fill(0);
    ways[0] = 1;
    for (let i = 1; i <= n; i++) {
        if (s[i - 1] !== '0') ways[i] += ways[i - 1];
        const two = i >= 2 ? Number(s.slice(i - 2, i)) : 0;
        if (two >= 10 && two <= 26) ways[i] += ways[i - 2]; // from 10: no leading zero
    }
    return ways[n];
};
