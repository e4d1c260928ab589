from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.times: dict[str, list[int]] = defaultdict(list)
        self.value_at: dict[int, str] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.value_at[timestamp] = value  # no two calls share a time

    def get(self, key: str, timestamp: int) -> str:
        times = self.times[key]
        count = bisect_right(times, timestamp)
        return self.value_at[times[count - 1]] if count else ""
