var solution = function (isBadVersion) {
    return function (n) {
        let low = 1;
        let high = n;
        while (low < high) {
            const mid = Math.floor((low + high) / 2); // `>> 1` would overflow
            if (isBadVersion(mid)) {
                high = mid; // mid may be the first bad one
            } else {
                low = mid + 1;
            }
        }
        return low;
    };
};
