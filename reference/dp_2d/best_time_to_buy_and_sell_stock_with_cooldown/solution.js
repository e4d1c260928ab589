var maxProfit = function (prices) {
    let holding = -prices[0];
    let justSold = 0;
    let idle = 0;
    for (let day = 1; day < prices.length; day++) {
        // All three are computed from yesterday's values.
        const sold = holding + prices[day];
        holding = Math.max(holding, idle - prices[day]);
        idle = Math.max(idle, justSold);
        justSold = sold;
    }
    return Math.max(justSold, idle);
};
