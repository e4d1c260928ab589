var isMatch = function (s, p) {
    const memo = Array.from({ length: s.length + 1 }, () => []);

    function fits(i, j) {
        // Not when s ends: starred items may still match nothing.
        if (j === p.length) return i === s.length;
        if (memo[i][j] !== undefined) return memo[i][j];
        const first = i < s.length && (p[j] === s[i] || p[j] === '.');
        if (p[j + 1] === '*') memo[i][j] = fits(i, j + 2) || (first && fits(i + 1, j));
        else memo[i][j] = first && fits(i + 1, j + 1);
        return memo[i][j];
    }

    return fits(0, 0);
};
