from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best(i: int, end: int) -> int:
            if i >= end:
                return 0
            return max(best(i + 1, end), nums[i] + best(i + 2, end))

        n = len(nums)
        return max(best(1, n), nums[0] + best(2, n - 1))
