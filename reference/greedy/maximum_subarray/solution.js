var maxSubArray = function (nums) {
    let best = nums[0];
    let running = 0;
    for (const value of nums) {
        running = Math.max(running, 0) + value;
        best = Math.max(best, running);
    }
    return best;
};
