var getConcatenation = function (nums) {
    const n = nums.length;
    const doubled = new Array(2 * n).fill(0);
    for (let i = 0; i < 2 * n; i++) doubled[i] = nums[i % n];
    return doubled;
};
