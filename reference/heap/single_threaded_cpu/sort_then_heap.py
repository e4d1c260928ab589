import heapq
from collections import deque


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = deque(sorted(range(len(tasks)), key=lambda i: tasks[i][0]))
        ready: list[tuple[int, int]] = []
        order = []
        time = 0
        while coming or ready:
            if not ready:
                time = max(time, tasks[coming[0]][0])
            while coming and tasks[coming[0]][0] <= time:
                i = coming.popleft()
                heapq.heappush(ready, (tasks[i][1], i))
            duration, i = heapq.heappop(ready)
            time += duration
            order.append(i)
        return order
