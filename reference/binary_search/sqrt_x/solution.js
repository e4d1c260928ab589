var mySqrt = function (x) {
    let low = 0;
    let high = x;
    while (low <= high) {
        const mid = low + Math.floor((high - low) / 2);
        if (mid * mid <= x) low = mid + 1;
        else high = mid - 1;
    }
    return high;
};
