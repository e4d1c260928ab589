var permute = function (nums) {
    const found = [];
    const path = [];

    function arrange(used) {
        if (path.length === nums.length) {
            found.push([...path]);
            return;
        }
        for (let i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            path.push(nums[i]);
            arrange(used);
            path.pop();
            used[i] = false; // two changes, so two undos
        }
    }

    arrange(new Array(nums.length).fill(false));
    return found;
};
