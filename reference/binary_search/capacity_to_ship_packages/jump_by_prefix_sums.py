from bisect import bisect_left, bisect_right
from itertools import accumulate


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        before = [0, *accumulate(weights)]

        def is_enough(capacity: int) -> bool:
            shipped = 0
            for _ in range(days):
                shipped = bisect_right(before, before[shipped] + capacity) - 1
            return shipped == len(weights)

        return bisect_left(range(before[-1]), True, key=is_enough)
