import heapq
from collections import Counter, deque


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]
        heapq.heapify(ready)
        resting: deque[tuple[int, int]] = deque()  # (last slot of rest, tasks left)
        time = 0
        while ready or resting:
            time += 1
            if ready:
                left = -heapq.heappop(ready) - 1
                if left > 0:
                    resting.append((time + n, left))
            if resting and resting[0][0] == time:
                heapq.heappush(ready, -resting.popleft()[1])
        return time
