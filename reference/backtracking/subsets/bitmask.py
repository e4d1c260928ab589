class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found = []
        for mask in range(1 << len(nums)):
            found.append([value for i, value in enumerate(nums) if mask >> i & 1])
        return found
