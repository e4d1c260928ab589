var removeElement = function (nums, val) {
    let kept = 0;
    for (const value of nums) {
        if (value !== val) nums[kept++] = value;
    }
    return kept;
};
