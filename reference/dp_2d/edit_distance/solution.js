var minDistance = function (word1, word2) {
    const m = word1.length;
    const n = word2.length;
    const edits = Array.from({ length: m + 1 }, () => new Array(n + 1).fill(0));
    for (let i = 0; i <= m; i++) edits[i][0] = i;
    for (let j = 0; j <= n; j++) edits[0][j] = j;
    for (let i = 1; i <= m; i++) {
        for (let j = 1; j <= n; j++) {
            if (word1[i - 1] === word2[j - 1]) {
                edits[i][j] = edits[i - 1][j - 1];
            } else {
                const deleted = edits[i - 1][j];
                const inserted = edits[i][j - 1];
                edits[i][j] = 1 + Math.min(deleted, inserted, edits[i - 1][j - 1]);
            }
        }
    }
    return edits[m][n];
};
