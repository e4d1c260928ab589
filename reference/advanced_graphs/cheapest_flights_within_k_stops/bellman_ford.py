from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cost = [inf] * n
        cost[src] = 0
        for _ in range(k + 1):
            before = cost[:]  # so that a round adds only one flight
            for a, b, price in flights:
                cost[b] = min(cost[b], before[a] + price)
        return -1 if cost[dst] == inf else int(cost[dst])
