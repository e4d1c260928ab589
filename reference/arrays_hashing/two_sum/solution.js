var twoSum = function (nums, target) {
    const indexOf = new Map();
    for (let i = 0; i < nums.length; i++) {
        const partner = target - nums[i];
        if (indexOf.has(partner)) return [indexOf.get(partner), i];
        indexOf.set(nums[i], i); // only now, or a value could pair with itself
    }
    return [];
};
