var removeDuplicates = function (nums) {
    let kept = 1;
    for (let i = 1; i < nums.length; i++) {
        if (nums[i] !== nums[kept - 1]) nums[kept++] = nums[i];
    }
    return kept;
};
