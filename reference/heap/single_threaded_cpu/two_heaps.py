import heapq


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = [(arrival, duration, i) for i, (arrival, duration) in enumerate(tasks)]
        heapq.heapify(coming)
        ready: list[tuple[int, int]] = []
        order: list[int] = []
        time = 0
        while len(order) < len(tasks):
            if coming and coming[0][0] <= time:
                heapq.heappush(ready, heapq.heappop(coming)[1:])
            elif ready:
                duration, i = heapq.heappop(ready)
                time += duration
                order.append(i)
            else:
                time = coming[0][0]
        return order
