var longestCommonSubsequence = function (text1, text2) {
    const m = text1.length;
    const n = text2.length;
    const common = Array.from({ length: m + 1 }, () => new Array(n + 1).fill(0));
    for (let i = 1; i <= m; i++) {
        for (let j = 1; j <= n; j++) {
            if (text1[i - 1] === text2[j - 1]) {
                // i and j are lengths.
                common[i][j] = common[i - 1][j - 1] + 1;
            } else {
                common[i][j] = Math.max(common[i - 1][j], common[i][j - 1]);
            }
        }
    }
    return common[m][n];
};
