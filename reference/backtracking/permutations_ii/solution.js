var permuteUnique = function (nums) {
    const found = [];
    const path = [];

    function arrange(used) {
        if (path.length === nums.length) {
            found.push([...path]);
            return;
        }
        for (let i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            // The free copy before it made this same choice.
            if (i > 0 && nums[i] === nums[i - 1] && !used[i - 1]) continue;
            used[i] = true;
            path.push(nums[i]);
            arrange(used);
            path.pop();
            used[i] = false;
        }
    }

    nums.sort((a, b) => a - b);
    arrange(new Array(nums.length).fill(false));
    return found;
};
