var subsetsWithDup = function (nums) {
    const found = [];
    const path = [];

    function extend(start) {
        found.push([...path]);
        for (let i = start; i < nums.length; i++) {
            if (i > start && nums[i] === nums[i - 1]) continue; // within this level only
            path.push(nums[i]);
            extend(i + 1);
            path.pop();
        }
    }

    nums.sort((a, b) => a - b);
    extend(0);
    return found;
};
