var canPartitionKSubsets = function (nums, k) {
    const whole = nums.reduce((a, b) => a + b, 0);
    if (whole % k !== 0) return false;
    const target = Math.floor(whole / k);
    const failed = new Array(1 << nums.length).fill(false);

    function fill(used, total) {
        if (used === (1 << nums.length) - 1) return true;
        if (failed[used]) return false;
        for (let i = 0; i < nums.length; i++) {
            if ((used & (1 << i)) !== 0 || total + nums[i] > target) continue;
            if (fill(used | (1 << i), (total + nums[i]) % target)) return true;
        }
        failed[used] = true;
        return false;
    }

    return fill(0, 0);
};
