var getSum = function (a, b) {
    while (b !== 0) {
        const carry = (a & b) << 1; // a carry out of bit 31 is lost
        a ^= b;
        b = carry;
    }
    return a;
};
