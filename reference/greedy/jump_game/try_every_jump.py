from functools import cache


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        @cache
        def escapes(i: int) -> bool:
            if i + nums[i] >= len(nums) - 1:
                return True
            return any(escapes(i + step) for step in range(1, nums[i] + 1))

        return escapes(0)
