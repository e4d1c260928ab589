var missingNumber = function (nums) {
    let missing = nums.length; // the one number of the range that is no index
    for (let i = 0; i < nums.length; i++) missing ^= i ^ nums[i];
    return missing;
};
