class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            running = 1
            for end in range(start, len(nums)):
                running *= nums[end]
                best = max(best, running)
        return best
