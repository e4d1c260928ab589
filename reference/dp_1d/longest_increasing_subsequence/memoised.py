from functools import cache


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        @cache
        def longest(i: int, previous: int) -> int:
            if i == len(nums):
                return 0
            best = longest(i + 1, previous)
            if previous == -1 or nums[previous] < nums[i]:
                best = max(best, 1 + longest(i + 1, i))
            return best

        return longest(0, -1)
