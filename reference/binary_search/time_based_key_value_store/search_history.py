from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        entries = self.history[key]
        low, high = 0, len(entries)  # finds the first entry that is too late
        while low < high:
            mid = (low + high) // 2
            if entries[mid][0] > timestamp:
                high = mid
            else:
                low = mid + 1
        return entries[low - 1][1] if low > 0 else ""
