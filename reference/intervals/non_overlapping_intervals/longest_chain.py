class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        chain = [1] * len(intervals)
        for i, (start, _) in enumerate(intervals):
            for j in range(i):
                if intervals[j][1] <= start:
                    chain[i] = max(chain[i], chain[j] + 1)
        return len(intervals) - max(chain)
