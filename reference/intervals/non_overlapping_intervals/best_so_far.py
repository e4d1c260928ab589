from bisect import bisect_right


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda pair: pair[1])
        ends = [end for _, end in intervals]
        most = [0]  # most[i] can be kept of the first i
        for start, _ in intervals:
            fitting = bisect_right(ends, start)
            most.append(max(most[-1], most[fitting] + 1))
        return len(intervals) - most[-1]
