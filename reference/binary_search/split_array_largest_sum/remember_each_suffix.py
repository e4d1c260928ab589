from functools import cache
from itertools import accumulate


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        before = [0, *accumulate(nums)]

        @cache
        def least_cost(start: int, runs: int) -> int:
            best = before[-1] - before[start]
            if runs == 1:
                return best
            for end in range(start + 1, len(nums) - runs + 2):
                first = before[end] - before[start]
                if first >= best:
                    break  # a longer first run can only cost more
                best = min(best, max(first, least_cost(end, runs - 1)))
            return best

        return least_cost(0, k)
