from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[i:] + nums[:i])) for i in range(len(nums)))
