class MyHashMap:
    def __init__(self) -> None:
        self.buckets: list[list[tuple[int, int]]] = [[] for _ in range(7)]
        self.size = 0

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        self._bucket(key).append((key, value))
        self.size += 1
        if self.size > len(self.buckets):
            self._grow()

    def get(self, key: int) -> int:
        for stored, value in self._bucket(key):
            if stored == key:
                return value
        return -1

    def remove(self, key: int) -> None:
        bucket = self._bucket(key)
        for i in range(len(bucket)):
            if bucket[i][0] == key:
                del bucket[i]
                self.size -= 1
                return

    def _bucket(self, key: int) -> list[tuple[int, int]]:
        return self.buckets[key % len(self.buckets)]

    def _grow(self) -> None:
        pairs = [pair for bucket in self.buckets for pair in bucket]
        self.buckets = [[] for _ in range(2 * len(self.buckets) + 1)]
        for key, value in pairs:
            self._bucket(key).append((key, value))
