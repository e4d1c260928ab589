class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        wanted = 1
        while wanted in present:
            wanted += 1
        return wanted
