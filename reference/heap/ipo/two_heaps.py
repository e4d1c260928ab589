import heapq


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = list(zip(capital, profits))
        heapq.heapify(locked)
        open_profits: list[int] = []
        while k > 0:
            if locked and locked[0][0] <= w:
                heapq.heappush(open_profits, -heapq.heappop(locked)[1])
            elif open_profits:
                w -= heapq.heappop(open_profits)
                k -= 1
            else:
                break
        return w
