var splitArray = function (nums, k) {
    function runsNeeded(cost) {
        let runs = 1;
        let total = 0;
        for (const value of nums) {
            total += value;
            if (total > cost) {
                runs++;
                total = value;
            }
        }
        return runs;
    }

    let low = Math.max(...nums);
    let high = nums.reduce((a, b) => a + b, 0);
    while (low < high) {
        const mid = low + Math.floor((high - low) / 2);
        if (runsNeeded(mid) <= k) high = mid;
        else low = mid + 1;
    }
    return low;
};
