var productExceptSelf = function (nums) {
    const n = nums.length;
    const answer = new Array(n).fill(0);
    let before = 1;
    for (let i = 0; i < n; i++) {
        answer[i] = before;
        before *= nums[i];
    }
    let after = 1;
    for (let i = n - 1; i >= 0; i--) {
        answer[i] *= after;
        after *= nums[i];
    }
    return answer;
};
