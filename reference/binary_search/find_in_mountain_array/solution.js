var findInMountainArray = function (target, mountainArr) {
    function search(low, high, rising) {
        while (low <= high) {
            const mid = Math.floor((low + high) / 2);
            const value = mountainArr.get(mid);
            if (value === target) return mid;
            if (rising ? value < target : value > target) low = mid + 1;
            else high = mid - 1;
        }
        return -1;
    }

    const last = mountainArr.length() - 1;
    let low = 0;
    let high = last;
    while (low < high) {
        const mid = Math.floor((low + high) / 2);
        if (mountainArr.get(mid) < mountainArr.get(mid + 1)) low = mid + 1;
        else high = mid;
    }
    const peak = low;
    const index = search(0, peak, true);
    return index >= 0 ? index : search(peak + 1, last, false);
};
