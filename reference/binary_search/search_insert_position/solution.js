var searchInsert = function (nums, target) {
    let low = 0;
    let high = nums.length;
    while (low < high) {
        const mid = Math.floor((low + high) / 2);
        if (nums[mid] >= target) high = mid;
        else low = mid + 1;
    }
    return low;
};
