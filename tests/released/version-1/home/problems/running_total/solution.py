# The reference. The problem's signature is read from these annotations.
class Solution:
    def total(self, nums: list[int]) -> int:
        return sum(nums)
