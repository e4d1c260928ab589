class MyHashMap:
    def __init__(self) -> None:
        self.pairs: list[list[int]] = []

    def put(self, key: int, value: int) -> None:
        for pair in self.pairs:
            if pair[0] == key:
                pair[1] = value
                return
        self.pairs.append([key, value])

    def get(self, key: int) -> int:
        for stored, value in self.pairs:
            if stored == key:
                return value
        return -1

    def remove(self, key: int) -> None:
        self.pairs = [pair for pair in self.pairs if pair[0] != key]
