class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        present = 0
        for value in nums:
            present |= value
        # A bit that any item has is set in exactly half of the totals.
        return present * (1 << (len(nums) - 1))
