var reverse = function (x) {
    let result = 0;
    while (x !== 0) {
        if (Math.abs(result) > 2 ** 31 / 10) return 0; // one more digit would pass 32 bits
        result = result * 10 + (x % 10); // the remainder keeps the sign
        x = Math.trunc(x / 10);
    }
    return result;
};
