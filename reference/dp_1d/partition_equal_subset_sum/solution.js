var canPartition = function (nums) {
    const whole = nums.reduce((a, b) => a + b, 0);
    if (whole % 2 === 1) return false;
    const half = Math.floor(whole / 2);
    const reachable = new Array(half + 1).fill(false);
    reachable[0] = true;
    for (const value of nums) {
        for (let total = half; total >= value; total--) {
            // Downwards: use the value once.
            if (reachable[total - value]) reachable[total] = true;
        }
    }
    return reachable[half];
};
