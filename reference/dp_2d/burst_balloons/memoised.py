from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]

        @cache
        def between(left: int, right: int) -> int:
            best = 0
            for last in range(left + 1, right):
                gain = row[left] * row[last] * row[right]  # all else between is gone
                best = max(best, between(left, last) + gain + between(last, right))
            return best

        return between(0, len(row) - 1)
