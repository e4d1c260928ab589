from heapq import heappop, heappush


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        joined: set[int] = set()
        heap = [(0, 0)]
        total = 0
        while len(joined) < len(points):
            cost, i = heappop(heap)
            if i in joined:
                continue
            joined.add(i)
            total += cost
            x, y = points[i]
            for j, (a, b) in enumerate(points):
                if j not in joined:
                    heappush(heap, (abs(a - x) + abs(b - y), j))
        return total
