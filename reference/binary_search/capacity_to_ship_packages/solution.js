var shipWithinDays = function (weights, days) {
    function daysNeeded(capacity) {
        let count = 1;
        let load = 0;
        for (const weight of weights) {
            if (load + weight > capacity) {
                count++;
                load = 0;
            }
            load += weight;
        }
        return count;
    }

    let low = Math.max(...weights);
    let high = weights.reduce((a, b) => a + b, 0);
    while (low < high) {
        const mid = Math.floor((low + high) / 2);
        if (daysNeeded(mid) <= days) high = mid;
        else low = mid + 1;
    }
    return low;
};
