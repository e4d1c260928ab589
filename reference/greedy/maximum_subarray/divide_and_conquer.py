from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        middle = len(nums) // 2
        left, right = nums[:middle], nums[middle:]
        across = max(accumulate(reversed(left))) + max(accumulate(right))
        return max(across, self.maxSubArray(left), self.maxSubArray(right))
