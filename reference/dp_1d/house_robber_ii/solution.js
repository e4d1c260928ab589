var rob = function (nums) {
    function robRow(start, end) {
        let twoBack = 0;
        let oneBack = 0;
        for (let i = start; i < end; i++) {
            const here = Math.max(oneBack, twoBack + nums[i]);
            twoBack = oneBack;
            oneBack = here;
        }
        return oneBack;
    }

    const n = nums.length;
    if (n === 1) return nums[0]; // both rows would be empty
    return Math.max(robRow(1, n), robRow(0, n - 1));
};
