var myPow = function (x, n) {
    function power(base, times) {
        if (times === 0) return 1;
        const half = power(base, Math.floor(times / 2));
        return times % 2 === 0 ? half * half : half * half * base;
    }

    return n >= 0 ? power(x, n) : power(1 / x, -n);
};
