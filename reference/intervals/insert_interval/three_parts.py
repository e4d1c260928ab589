class Solution:
    def insert(
        self,
        intervals: list[list[int]],
        newInterval: list[int],
    ) -> list[list[int]]:
        new_start, new_end = newInterval
        before, after = [], []
        for start, end in intervals:
            if end < new_start:
                before.append([start, end])
            elif start > new_end:
                after.append([start, end])
            else:
                new_start = min(new_start, start)
                new_end = max(new_end, end)
        return before + [[new_start, new_end]] + after
