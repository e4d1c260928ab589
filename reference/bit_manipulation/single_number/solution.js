var singleNumber = function (nums) {
    let single = 0;
    for (const value of nums) single ^= value;
    return single;
};
