from collections import defaultdict


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        change: dict[int, int] = defaultdict(int)
        for start, end in intervals:
            change[start] += 1
            change[end] -= 1
        merged = []
        depth = first = 0
        for point in sorted(change):
            if depth == 0:
                first = point
            depth += change[point]
            if depth == 0:
                merged.append([first, point])
        return merged
