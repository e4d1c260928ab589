import heapq
from collections import deque


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = deque(sorted(zip(capital, profits)))
        open_profits: list[int] = []  # negated
        for _ in range(k):
            while locked and locked[0][0] <= w:
                heapq.heappush(open_profits, -locked.popleft()[1])
            if not open_profits:
                break
            w += -heapq.heappop(open_profits)
        return w
