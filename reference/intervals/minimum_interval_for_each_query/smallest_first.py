from bisect import bisect_left


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        points = sorted(set(queries))
        skip = list(range(len(points) + 1))  # leads to the next unanswered point

        def unanswered(i: int) -> int:
            while skip[i] != i:
                skip[i] = skip[skip[i]]
                i = skip[i]
            return i

        smallest = {}
        for left, right in sorted(intervals, key=lambda pair: pair[1] - pair[0]):
            i = unanswered(bisect_left(points, left))
            while i < len(points) and points[i] <= right:
                smallest[points[i]] = right - left + 1
                skip[i] = i + 1
                i = unanswered(i)
        return [smallest.get(query, -1) for query in queries]
