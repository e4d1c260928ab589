var change = function (amount, coins) {
    const ways = new Array(amount + 1).fill(0);
    ways[0] = 1;
    for (const coin of coins) {
        // Coins outermost, so that each handful has one order.
        for (let total = coin; total <= amount; total++) ways[total] += ways[total - coin];
    }
    return ways[amount];
};
