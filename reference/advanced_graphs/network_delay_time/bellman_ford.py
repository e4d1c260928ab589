from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = [inf] * (n + 1)
        arrival[k] = 0
        for _ in range(n - 1):
            for source, target, delay in times:
                arrival[target] = min(arrival[target], arrival[source] + delay)
        last = max(arrival[1:])  # there is no node 0
        return -1 if last == inf else int(last)
