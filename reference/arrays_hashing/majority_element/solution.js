var majorityElement = function (nums) {
    let candidate = nums[0];
    let lead = 0;
    for (const value of nums) {
        if (lead === 0) candidate = value;
        lead += value === candidate ? 1 : -1;
    }
    return candidate;
};
