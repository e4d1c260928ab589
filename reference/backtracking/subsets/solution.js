var subsets = function (nums) {
    const found = [];
    const path = [];

    function decide(i) {
        if (i === nums.length) {
            found.push([...path]); // a snapshot: path goes on changing
            return;
        }
        path.push(nums[i]);
        decide(i + 1);
        path.pop();
        decide(i + 1);
    }

    decide(0);
    return found;
};
