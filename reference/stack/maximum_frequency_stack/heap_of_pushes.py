import heapq
from collections import defaultdict


class FreqStack:
    def __init__(self) -> None:
        self.counts: defaultdict[int, int] = defaultdict(int)
        self.heap: list[tuple[int, int, int]] = []
        self.clock = 0

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.clock += 1
        heapq.heappush(self.heap, (-self.counts[val], -self.clock, val))

    def pop(self) -> int:
        _, _, val = heapq.heappop(self.heap)
        self.counts[val] -= 1
        return val
