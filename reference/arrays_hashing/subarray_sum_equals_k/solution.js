var subarraySum = function (nums, k) {
    const seen = new Map();
    seen.set(0, 1);
    let total = 0;
    let found = 0;
    for (const value of nums) {
        total += value;
        found += seen.get(total - k) ?? 0;
        seen.set(total, (seen.get(total) ?? 0) + 1);
    }
    return found;
};
