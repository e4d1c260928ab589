class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        doubled = []
        for i in range(2 * n):
            doubled.append(nums[i % n])
        return doubled
