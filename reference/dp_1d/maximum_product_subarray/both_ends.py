class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        prefix = suffix = 1
        for first, last in zip(nums, reversed(nums)):
            prefix = (prefix or 1) * first  # start afresh after a zero
            suffix = (suffix or 1) * last
            best = max(best, prefix, suffix)
        return best
