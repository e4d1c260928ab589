var rangeBitwiseAnd = function (left, right) {
    let answer = 0;
    for (let bit = 0; bit < 31; bit++) {
        const neverFlips = left >> bit === right >> bit;
        if (neverFlips) answer |= left & (1 << bit);
    }
    return answer;
};
