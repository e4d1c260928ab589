var maxSlidingWindow = function (nums, k) {
    const window = new Deque(); // indices, with falling values
    const maxima = new Array(nums.length - k + 1).fill(0);
    for (let i = 0; i < nums.length; i++) {
        while (!window.isEmpty() && nums[window.back()] <= nums[i]) window.popBack();
        window.pushBack(i);
        if (window.front() <= i - k) window.popFront();
        if (i >= k - 1) maxima[i - k + 1] = nums[window.front()];
    }
    return maxima;
};
