from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort()
        heap: list[tuple[int, int]] = []  # size and right end
        smallest = {}
        i = 0
        for query in sorted(queries):
            while i < len(intervals) and intervals[i][0] <= query:
                left, right = intervals[i]
                heappush(heap, (right - left + 1, right))
                i += 1
            while heap and heap[0][1] < query:
                heappop(heap)
            smallest[query] = heap[0][0] if heap else -1
        return [smallest[query] for query in queries]
