var fourSum = function (nums, target) {
    nums.sort((a, b) => a - b);
    const groups = [];
    for (let a = 0; a < nums.length; a++) {
        if (a > 0 && nums[a] === nums[a - 1]) continue;
        for (let b = a + 1; b < nums.length; b++) {
            if (b > a + 1 && nums[b] === nums[b - 1]) continue;
            let left = b + 1;
            let right = nums.length - 1;
            while (left < right) {
                const total = nums[a] + nums[b] + nums[left] + nums[right];
                if (total < target) {
                    left++;
                } else if (total > target) {
                    right--;
                } else {
                    groups.push([nums[a], nums[b], nums[left], nums[right]]);
                    left++;
                    while (left < right && nums[left] === nums[left - 1]) left++;
                }
            }
        }
    }
    return groups;
};
