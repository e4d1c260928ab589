class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        self.ranks: dict[int, tuple[int, int]] = {}  # the uses, and the time of the last
        self.clock = 0

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key not in self.values and len(self.values) == self.capacity:
            rarest = min(self.ranks, key=lambda each: self.ranks[each])
            del self.values[rarest], self.ranks[rarest]
        self.clock += 1
        uses, _ = self.ranks.get(key, (0, 0))
        self.values[key], self.ranks[key] = value, (uses + 1, self.clock)
