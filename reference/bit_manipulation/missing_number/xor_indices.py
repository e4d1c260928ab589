class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = len(nums)  # the one number of the range that is no index
        for i, value in enumerate(nums):
            missing ^= i ^ value
        return missing
