var combinationSum4 = function (nums, target) {
    const ways = new Array(target + 1).fill(0);
    ways[0] = 1;
    for (let total = 1; total <= target; total++) {
        // Totals outermost: any value may come last.
        for (const value of nums) {
            if (value <= total) ways[total] += ways[total - value];
        }
    }
    return ways[target];
};
