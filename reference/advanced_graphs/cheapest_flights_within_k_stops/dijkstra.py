from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = defaultdict(list)
        for a, b, price in flights:
            leaving[a].append((b, price))
        fewest = [k + 2] * n  # one flight more than is allowed
        heap = [(0, 0, src)]
        while heap:
            cost, taken, city = heappop(heap)
            if taken >= fewest[city]:  # dearer, and with no flights saved
                continue
            if city == dst:
                return cost
            fewest[city] = taken
            for other, price in leaving[city]:
                heappush(heap, (cost + price, taken + 1, other))
        return -1
