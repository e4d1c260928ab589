import heapq


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        self.uses: dict[int, int] = {}
        self.heap: list[tuple[int, int, int]] = []
        self.clock = 0

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        while key not in self.values and len(self.values) == self.capacity:
            count, _, candidate = heapq.heappop(self.heap)
            if self.uses[candidate] == count:
                del self.values[candidate], self.uses[candidate]
        self.clock += 1
        self.values[key] = value
        self.uses[key] = self.uses.get(key, 0) + 1
        heapq.heappush(self.heap, (self.uses[key], self.clock, key))
