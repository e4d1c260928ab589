class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        high = low = 0  # the best and the worst run that end here
        for value in nums:
            high = max(high, 0) + value
            low = min(low, 0) + value
            best = max(best, high)
            worst = min(worst, low)
        if best < 0:
            return best
        return max(best, sum(nums) - worst)
