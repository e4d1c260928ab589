class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        wanted = 1
        for value in sorted(nums):
            if value == wanted:
                wanted += 1
        return wanted
