class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        running = 0
        for value in nums:
            running = max(running, 0) + value
            best = max(best, running)
        return best
