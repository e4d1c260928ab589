var findTargetSumWays = function (nums, target) {
    const memo = nums.map(() => new Map()); // by index, then by what is left

    function ways(i, left) {
        if (i === nums.length) return left === 0 ? 1 : 0;
        if (!memo[i].has(left)) {
            memo[i].set(left, ways(i + 1, left - nums[i]) + ways(i + 1, left + nums[i]));
        }
        return memo[i].get(left);
    }

    return ways(0, target);
};
