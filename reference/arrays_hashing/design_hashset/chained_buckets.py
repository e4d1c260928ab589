class MyHashSet:
    def __init__(self) -> None:
        self.buckets: list[list[int]] = [[] for _ in range(7)]
        self.size = 0

    def add(self, key: int) -> None:
        if not self.contains(key):
            self._bucket(key).append(key)
            self.size += 1
            if self.size > len(self.buckets):
                self._grow()

    def remove(self, key: int) -> None:
        if self.contains(key):
            self._bucket(key).remove(key)
            self.size -= 1

    def contains(self, key: int) -> bool:
        return key in self._bucket(key)

    def _bucket(self, key: int) -> list[int]:
        return self.buckets[key % len(self.buckets)]

    def _grow(self) -> None:
        keys = [key for bucket in self.buckets for key in bucket]
        self.buckets = [[] for _ in range(2 * len(self.buckets) + 1)]
        for key in keys:
            self._bucket(key).append(key)
