from functools import cache


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        @cache
        def can_make(i: int, left: int) -> bool:
            if left == 0:
                return True
            if left < 0 or i == len(nums):
                return False
            return can_make(i + 1, left - nums[i]) or can_make(i + 1, left)

        return sum(nums) % 2 == 0 and can_make(0, sum(nums) // 2)
