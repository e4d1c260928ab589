from collections import defaultdict
from functools import cache
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = defaultdict(list)
        for a, b, price in flights:
            leaving[a].append((b, price))

        @cache
        def cheapest(city: int, flights_left: int) -> float:
            if city == dst:
                return 0
            best = inf
            if flights_left > 0:
                for other, price in leaving[city]:
                    best = min(best, price + cheapest(other, flights_left - 1))
            return best

        total = cheapest(src, k + 1)
        return -1 if total == inf else int(total)
