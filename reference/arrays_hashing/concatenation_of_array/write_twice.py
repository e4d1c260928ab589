class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        doubled = [0] * (2 * n)
        for i, value in enumerate(nums):
            doubled[i] = value
            doubled[i + n] = value
        return doubled
