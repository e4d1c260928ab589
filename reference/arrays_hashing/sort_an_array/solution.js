var sortArray = function (nums) {
    if (nums.length <= 1) return nums;
    const middle = Math.floor(nums.length / 2);
    const left = sortArray(nums.slice(0, middle));
    const right = sortArray(nums.slice(middle));
    let i = 0;
    let j = 0;
    while (i < left.length || j < right.length) {
        const fromLeft = j === right.length || (i < left.length && left[i] <= right[j]);
        const place = i + j;
        nums[place] = fromLeft ? left[i++] : right[j++];
    }
    return nums;
};
