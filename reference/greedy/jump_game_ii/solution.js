var jump = function (nums) {
    let jumps = 0;
    let end = 0;
    let reach = 0;
    for (let i = 0; i < nums.length - 1; i++) {
        // No jump starts from the last index.
        reach = Math.max(reach, i + nums[i]);
        if (i === end) {
            jumps++;
            end = reach;
        }
    }
    return jumps;
};
