var longestConsecutive = function (nums) {
    const values = new Set(nums);
    let longest = 0;
    for (const start of values) {
        if (values.has(start - 1)) continue; // so each run is walked only once
        let end = start;
        while (values.has(end + 1)) end++;
        longest = Math.max(longest, end - start + 1);
    }
    return longest;
};
