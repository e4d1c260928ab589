import heapq


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap = [(x * x + y * y, [x, y]) for x, y in points]
        heapq.heapify(heap)
        return [heapq.heappop(heap)[1] for _ in range(k)]
