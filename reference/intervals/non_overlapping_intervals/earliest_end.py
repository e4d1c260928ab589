from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda pair: pair[1])
        removed = 0
        free_from = -inf
        for start, end in intervals:
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
