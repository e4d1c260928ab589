class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        self.used: dict[int, int] = {}
        self.clock = 0

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.clock += 1
        self.values[key], self.used[key] = value, self.clock
        if len(self.values) > self.capacity:
            oldest = min(self.values, key=lambda each: self.used[each])
            del self.values[oldest], self.used[oldest]
