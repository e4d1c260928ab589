var candy = function (ratings) {
    const n = ratings.length;
    const sweets = new Array(n).fill(1);
    for (let i = 1; i < n; i++) {
        if (ratings[i] > ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
    }
    for (let i = n - 2; i >= 0; i--) {
        if (ratings[i] > ratings[i + 1]) sweets[i] = Math.max(sweets[i], sweets[i + 1] + 1);
    }
    return sweets.reduce((a, b) => a + b, 0);
};
