var maxProduct = function (nums) {
    let best = nums[0];
    let high = nums[0];
    let low = nums[0];
    for (let i = 1; i < nums.length; i++) {
        if (nums[i] < 0) {
            // It turns the lowest product into the highest.
            [high, low] = [low, high];
        }
        high = Math.max(nums[i], high * nums[i]);
        low = Math.min(nums[i], low * nums[i]);
        best = Math.max(best, high);
    }
    return best;
};
