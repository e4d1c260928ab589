from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        arrival: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            if node in arrival:  # an earlier entry has settled it
                continue
            arrival[node] = time
            for other, delay in links[node]:
                if other not in arrival:
                    heappush(heap, (time + delay, other))
        return max(arrival.values()) if len(arrival) == n else -1
