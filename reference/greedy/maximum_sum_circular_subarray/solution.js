var maxSubarraySumCircular = function (nums) {
    let best = nums[0];
    let worst = nums[0];
    let high = 0;
    let low = 0; // the best and the worst run that end here
    let total = 0;
    for (const value of nums) {
        high = Math.max(high, 0) + value;
        low = Math.min(low, 0) + value;
        best = Math.max(best, high);
        worst = Math.min(worst, low);
        total += value;
    }
    return best < 0 ? best : Math.max(best, total - worst);
};
