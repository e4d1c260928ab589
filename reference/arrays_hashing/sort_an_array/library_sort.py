class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        return sorted(nums)
