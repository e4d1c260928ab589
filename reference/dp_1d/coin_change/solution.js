var coinChange = function (coins, amount) {
    const impossible = amount + 1; // more coins than any real answer
    const fewest = new Array(amount + 1).fill(impossible);
    fewest[0] = 0;
    for (let total = 1; total <= amount; total++) {
        for (const coin of coins) {
            if (coin <= total) {
                fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
            }
        }
    }
    return fewest[amount] === impossible ? -1 : fewest[amount];
};
