var subsetXORSum = function (nums) {
    function total(i, bits) {
        if (i === nums.length) return bits;
        const taken = total(i + 1, bits ^ nums[i]);
        const leftOut = total(i + 1, bits);
        return taken + leftOut;
    }

    return total(0, 0);
};
